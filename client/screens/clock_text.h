// A run's time as text.
#pragma once

#include <stddef.h>
#include <stdint.h>

void format_clock(char *text, size_t size, int64_t ticks);         // "1:05.3"
void format_earlier_clock(char *text, size_t size, int64_t ticks); // "1:05.3, earlier version"
