// What the admin can ask of a server. One table checks a command on both ends and makes --help.
#pragma once

#include "server/service/admin_call.h"

enum { ADMIN_LINE_SIZE = 3 * PATH_SIZE };

typedef struct AdminCommand {
  const char *name;
  const char *argument; // Empty for none; in brackets if it may be left out.
  const char *help;
  void (*run)(AdminCall *call, const char *argument);
} AdminCommand;

extern const AdminCommand admin_commands[]; // It ends with a zeroed one.

// A request travels as one line: "COMMAND ARGUMENT", or a JSON object if it has options.
void admin_request_format(const AdminRequest *request, char line[ADMIN_LINE_SIZE]);
AdminRequest admin_request_parse(const char *line);

// NULL if there is no such command, or it does not take the request's argument or options.
const AdminCommand *admin_command_find(const AdminRequest *request, Error *error);
void admin_command_run(AdminCall *call);
