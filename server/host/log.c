#include "server/host/log.h"

#include <jansson.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "common/system/clock.h"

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

void log_write_list(const Log *log, LogLevel level, const char *format, va_list arguments) {
  if (!log->file)
    return;
  char line[LINE_SIZE];
  vsnprintf(line, sizeof line, format, arguments);
  text_make_printable(line);
  if (log->json)
    write_json(log->file, level, line);
  else
    fprintf(log->file, "%s%s\n", level == LOG_WARNING ? "warning: " : "", line);
}

void log_write(const Log *log, LogLevel level, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  log_write_list(log, level, format, arguments);
  va_end(arguments);
}
