#include "server/host/log.h"

#include <inttypes.h>
#include <jansson.h>
#include <poll.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "common/os/clock.h"

enum { LINE_SIZE = 1024 };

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

// A pipe that has any room has enough for a whole line.
static bool has_room(FILE *file) {
  struct pollfd watch = {.fd = fileno(file), .events = POLLOUT};
  return watch.fd < 0 || poll(&watch, 1, 0) > 0;
}

void log_report_left_out(Log *log) {
  int64_t count = log->left_out;
  if (count == 0)
    return;
  log_write(log, LOG_WARNING,
            "%" PRId64 " lines were left out: they came too fast, or nothing read them", count);
  log->left_out = log->left_out > count ? count : 0;
}

void log_write_list(Log *log, LogLevel level, const char *format, va_list arguments) {
  if (!log->file)
    return;
  if (!has_room(log->file)) {
    log->left_out++;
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
  log_write_list(log, level, format, arguments);
  va_end(arguments);
}
