#include "server/host/log.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdarg.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "common/os/clock.h"
#include "common/os/ip_address.h"
#include "common/os/process.h"

enum { LINE_SIZE = 1024 };

static const Rate CLIENT_EVENT_RATE = {.count = 1, .period = 1, .burst = 2000}; // Lines, in ticks.

static void add_part(json_t *object, const char *key, const char *value) {
  if (value && value[0])
    json_object_set_new(object, key, json_string(value));
}

static json_t *describe_subject(LogSubject subject) {
  char address[IP_TEXT_SIZE] = "";
  if (subject.address)
    ip_format(subject.address, address);
  json_t *parts = json_object();
  add_part(parts, "player", subject.name);
  add_part(parts, "player_id", subject.player_id);
  add_part(parts, "address", address);
  add_part(parts, "room", subject.room);
  return parts;
}

// In the text form too the subject is JSON, so that no name can pass for another part of it.
static void write_entry(const Log *log, LogLevel level, LogSubject subject, const char *line) {
  char now[DATE_SIZE];
  clock_describe_now(now, sizeof now);
  json_t *parts = describe_subject(subject);
  json_t *object = json_object();
  if (log->json) {
    add_part(object, "time", now);
    add_part(object, "level", level == LOG_WARNING ? "warning" : "info");
    add_part(object, "message", line);
  }
  json_object_update(object, parts);

  char *text = json_object_size(object) ? json_dumps(object, 0) : NULL;
  if (!log->json)
    fprintf(log->file, "%s %s%s%s%s\n", now, level == LOG_WARNING ? "warning: " : "", line,
            text ? " " : "", text ? text : "");
  else if (text)
    fprintf(log->file, "%s\n", text);
  free(text);
  json_decref(object);
  json_decref(parts);
}

void log_report_dropped(Log *log) {
  int64_t count = log->dropped_lines;
  if (count == 0)
    return;
  log_write(log, LOG_WARNING,
            "%" PRId64 " lines were left out: they came too fast, or nothing read them", count);
  // If that report was itself dropped, the count is kept for the next one.
  log->dropped_lines = log->dropped_lines > count ? count : 0;
}

static void write_line(Log *log, LogLevel level, LogSubject subject, const char *format,
                       va_list arguments) {
  if (!log->file)
    return;
  if (!process_output_is_ready(log->file)) {
    log->dropped_lines++;
    return;
  }
  char line[LINE_SIZE];
  vsnprintf(line, sizeof line, format, arguments);
  text_make_printable(line);
  write_entry(log, level, subject, line);
}

void log_write(Log *log, LogLevel level, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  write_line(log, level, (LogSubject){0}, format, arguments);
  va_end(arguments);
}

void log_client_event(Log *log, LogSubject subject, const char *format, ...) {
  if (!rate_limiter_try(&log->limiter, CLIENT_EVENT_RATE, log->tick, 1)) {
    log->dropped_lines++;
    return;
  }
  va_list arguments;
  va_start(arguments, format);
  write_line(log, LOG_INFO, subject, format, arguments);
  va_end(arguments);
}
