// Why something was refused, as one printable line. Inner code says what is wrong; each caller
// on the way out puts where in front.
#pragma once

#include <stdbool.h>

#include "common/base/printf_like.h"

typedef struct Error {
  char text[512];
} Error;

void error_write(Error *error, const char *format, ...) PRINTF_LIKE(2);
void error_write_before(Error *error, const char *format, ...) PRINTF_LIKE(2);

static inline bool error_result(void) {
  return false;
}

// Both are false, so that a failing function can `return error_set(...)`.
#define error_set(...) (error_write(__VA_ARGS__), error_result())
#define error_prefix(...) (error_write_before(__VA_ARGS__), error_result())
