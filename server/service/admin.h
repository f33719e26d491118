// The server's end of the admin's socket. It runs between ticks, and never waits.
// A call is one line: an order's name, a space and its argument. The answer is the exit status as
// one digit, and then text up to the end of the stream.
#pragma once

#include "server/service/figures.h"

struct event_base;

typedef struct Admin Admin;

// What the orders act on.
typedef struct Post {
  Host *host;
  Figures *figures;
  const char *data, *invite;
} Post;

Admin *admin_open(struct event_base *events, Post post, Error *error); // NULL on failure.
bool admin_is_answering(const Admin *admin);
void admin_close(Admin *admin); // After host_stop, which ends any backup.
