#include "server/service/admin_call.h"

#include <event2/buffer.h>
#include <stdarg.h>
#include <stdlib.h>

#include "common/os/clock.h"

void admin_print(AdminCall *call, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  evbuffer_add_vprintf(call->text, format, arguments);
  va_end(arguments);
}

static void clear(AdminCall *call) {
  evbuffer_drain(call->text, evbuffer_get_length(call->text));
}

void admin_succeed(AdminCall *call, json_t *json) {
  if (call->request.json) {
    char *text = json_dumps(json, JSON_REAL_PRECISION(10));
    clear(call);
    admin_print(call, "%s\n", text ? text : "{}");
    free(text);
  }
  json_decref(json);
  call->end(call, EXIT_DONE);
}

void admin_report(AdminCall *call, const char *format, ...) {
  Error line;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(line.text, sizeof line.text, format, arguments);
  va_end(arguments);
  text_make_printable(line.text);

  log_write(host_log(call->target->host), LOG_INFO, "admin: %s", line.text);
  admin_print(call, "%s\n", line.text);
  admin_succeed(call, json_pack("{s:s}", "message", line.text));
}

void admin_fail(AdminCall *call, int status, const char *format, ...) {
  clear(call);
  va_list arguments;
  va_start(arguments, format);
  evbuffer_add_vprintf(call->text, format, arguments);
  va_end(arguments);
  admin_print(call, "\n");
  call->end(call, status);
}

json_t *json_text_or_null(const char *text) {
  return text[0] ? json_string(text) : json_null();
}

json_t *json_date_or_null(int64_t unix_seconds) {
  char date[DATE_SIZE];
  clock_describe(unix_seconds, date);
  return unix_seconds ? json_string(date) : json_null();
}
