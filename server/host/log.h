// The server's log: one printable line for each event, as text or as JSON.
#pragma once

#include <stdarg.h>
#include <stdio.h>

#include "common/base/error.h"

typedef enum LogLevel { LOG_INFO, LOG_WARNING } LogLevel;

typedef struct Log {
  FILE *file; // NULL for none.
  bool json;
} Log;

void log_write(const Log *log, LogLevel level, const char *format, ...) PRINTF_LIKE(3);
void log_write_list(const Log *log, LogLevel level, const char *format, va_list arguments);
