// What the operating system allows this process, and where its output goes.
#pragma once

#include <stdio.h>

// Raises the limit on open files toward `wanted`, and returns how many are allowed, at most that.
int process_allow_files(int wanted);

// The width of the terminal that `file` is; 0 if it is not one.
int process_terminal_columns(FILE *file);
