// What the operating system allows this process, and where its output goes.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

// Raises the limit on open files toward `wanted`, and returns how many are allowed, at most that.
int process_allow_files(int wanted);

// The width of the terminal that `file` is; 0 if it is not one.
int process_terminal_columns(FILE *file);

// Whether a line can be written to `file` now, without waiting for its reader.
bool process_output_is_ready(FILE *file);

// Files and folders that this process makes from now on are for its own user only.
void process_make_files_private(void);

int64_t process_cpu_us(void);         // Of all its threads.
int64_t process_resident_bytes(void); // 0 if the system does not say.

char *const *process_environment(void); // "NAME=value" texts, ending with NULL.
