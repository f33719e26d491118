// Has the compiler check a function's format and arguments, as it does for printf.
#pragma once

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
