// Signals, turned into flags that a main loop polls.
#pragma once

#include <stdbool.h>

// After this, SIGINT and SIGTERM only make program_should_stop true.
void program_catch_stop(void);
bool program_should_stop(void);
