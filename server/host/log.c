#include "server/host/log.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdarg.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "common/os/clock.h"
#include "common/os/process.h"

enum { LINE_SIZE = 1024 };

static const Rate CLIENT_EVENT_RATE = {.count = 1, .period = 1, .burst = 2000}; // Lines, in ticks.

static void write_json(FILE *file, LogLevel level, const char *line) {
  char now[32];
  clock_describe_now(now, sizeof now);
  json_t *object = json_pack("{s:s, s:s, s:s}", "time", now, "level",
                             level == LOG_WARNING ? "warning" : "info", "message", line);
  char *text = json_dumps(object, 0);
  if (text)
    fprintf(file, "%s\n", text);
  free(text);
  json_decref(object);
}

void log_report_dropped(Log *log) {
  int64_t count = log->dropped_lines;
  if (count == 0)
    return;
  log_write(log, LOG_WARNING,
            "%" PRId64 " lines were left out: they came too fast, or nothing read them", count);
  log->dropped_lines = log->dropped_lines > count ? count : 0;
}

static void write_line(Log *log, LogLevel level, const char *format, va_list arguments) {
  if (!log->file)
    return;
  if (!process_output_is_ready(log->file)) {
    log->dropped_lines++;
    return;
  }
  char line[LINE_SIZE];
  vsnprintf(line, sizeof line, format, arguments);
  text_make_printable(line);
  if (log->json)
    write_json(log->file, level, line);
  else
    fprintf(log->file, "%s%s\n", level == LOG_WARNING ? "warning: " : "", line);
}

void log_write(Log *log, LogLevel level, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  write_line(log, level, format, arguments);
  va_end(arguments);
}

void log_client_event(Log *log, const char *format, ...) {
  if (!rate_limiter_try(&log->limiter, CLIENT_EVENT_RATE, log->tick, 1)) {
    log->dropped_lines++;
    return;
  }
  va_list arguments;
  va_start(arguments, format);
  write_line(log, LOG_INFO, format, arguments);
  va_end(arguments);
}
