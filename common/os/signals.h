// Signals, turned into flags that a main loop polls.
#pragma once

#include <stdbool.h>

// After this, SIGINT, SIGTERM and SIGHUP only make program_should_stop true.
void program_catch_stop(void);
bool program_should_stop(void);

// For a program with a terminal, SIGHUP is a request to stop. For a server it asks for a reload:
// after this, it makes program_take_reload true once.
void program_catch_reload(void);
bool program_take_reload(void);

// After this, a closed pipe or a file at its size limit makes a write fail, and does not end the
// process.
void program_ignore_write_signals(void);

// Ends the process after this many seconds, whatever it is waiting for. 0 cancels that.
void program_exit_after(unsigned seconds);
void program_set_late_exit_status(int status); // For that exit. It is 1 at first.
