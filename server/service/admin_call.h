// One command from the admin, from when it has been read until it has been answered. A command
// gives its answer both as text and as JSON, and the caller gets the one that it asked for.
#pragma once

#include <jansson.h>

#include "common/options/options.h"
#include "server/host/moderation.h"
#include "server/service/metrics.h"

// What the commands act on.
typedef struct AdminTarget {
  Host *host;
  Metrics *metrics;
  const char *data; // The data folder.
  const char *invite;
  const char *link; // For browsers. Empty if there is no page.
} AdminTarget;

typedef struct AdminRequest {
  char command[NAME_SIZE], argument[PATH_SIZE];
  bool json;
  char duration[NAME_SIZE], reason[CHAT_SIZE]; // For a ban or a kick.
} AdminRequest;

struct evbuffer;
typedef struct AdminCall AdminCall;

struct AdminCall {
  const AdminTarget *target;
  struct evbuffer *text;                    // The answer so far.
  void (*end)(AdminCall *call, int status); // Once for each call, perhaps in a later tick.
  AdminRequest request;
};

void admin_print(AdminCall *call, const char *format, ...) PRINTF_LIKE(2);

// Each of these ends the call.
void admin_succeed(AdminCall *call, json_t *json); // It takes ownership of `json`.
// For a command whose whole answer is one line. It is also logged.
void admin_report(AdminCall *call, const char *format, ...) PRINTF_LIKE(2);
void admin_fail(AdminCall *call, int status, const char *format, ...) PRINTF_LIKE(3);

json_t *json_text_or_null(const char *text);
json_t *json_date_or_null(int64_t unix_seconds);
