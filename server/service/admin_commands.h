// What the admin can ask of a server. One table checks a command on both ends and makes --help.
#pragma once

#include "server/service/metrics.h"

enum { ADMIN_LINE_SIZE = NAME_SIZE + PATH_SIZE };

// What the commands act on.
typedef struct AdminTarget {
  Host *host;
  Metrics *metrics;
  const char *data;          // The data folder.
  const char *invite, *link; // The second is empty if there is no page.
} AdminTarget;

struct evbuffer;
typedef struct AdminCall AdminCall;

struct AdminCall {
  const AdminTarget *target;
  struct evbuffer *text;                    // The answer so far.
  void (*end)(AdminCall *call, int status); // Once for each call, perhaps in a later tick.
};

typedef struct AdminCommand {
  const char *name;
  const char *argument; // Empty for none; in brackets if it may be left out.
  const char *help;
  void (*run)(AdminCall *call, const char *argument);
} AdminCommand;

extern const AdminCommand admin_commands[]; // It ends with a zeroed one.

// Cuts a line after the command's name, and returns its argument.
const char *admin_command_split(char *line);

// NULL if there is no such command, or it does not take that.
const AdminCommand *admin_command_find(const char *name, const char *argument, Error *error);
void admin_command_run(AdminCall *call, const char *name, const char *argument);
