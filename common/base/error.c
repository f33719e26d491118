#include "common/base/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/base/text.h"

void error_write(Error *error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(error->text, sizeof error->text, format, arguments);
  va_end(arguments);
  text_make_printable(error->text);
}

void error_write_before(Error *error, const char *format, ...) {
  Error inner = *error;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(error->text, sizeof error->text, format, arguments);
  va_end(arguments);
  text_append(error->text, sizeof error->text, inner.text);
  text_make_printable(error->text);
}
