// Why something was refused, as one printable line. The innermost function says what is wrong, and
// each caller may add a prefix that says where, such as a file and a line.
#pragma once

#include <stdbool.h>

#include "common/base/printf_like.h"

typedef struct Error {
  char text[512];
} Error;

void error_write(Error *error, const char *format, ...) PRINTF_LIKE(2);
void error_write_before(Error *error, const char *format, ...) PRINTF_LIKE(2);

// A function and not a constant, so that a caller may ignore the result without a warning.
static inline bool error_result(void) {
  return false;
}

// Both are false, so that a failing function can `return error_set(...)`.
#define error_set(...) (error_write(__VA_ARGS__), error_result())
#define error_prefix(...) (error_write_before(__VA_ARGS__), error_result())
