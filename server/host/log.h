// The server's log: one printable line for each event, as text or as JSON. It never waits for its
// reader: a line that would have to is left out, and counted.
#pragma once

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>

#include "common/base/error.h"

typedef enum LogLevel { LOG_INFO, LOG_WARNING } LogLevel;

typedef struct Log {
  FILE *file; // NULL for none.
  bool json;
  int64_t left_out; // Lines, since that was last reported.
} Log;

void log_report_left_out(Log *log);
void log_write(Log *log, LogLevel level, const char *format, ...) PRINTF_LIKE(3);
void log_write_list(Log *log, LogLevel level, const char *format, va_list arguments);
