// The server's end of the admin socket. It runs between ticks, and never waits.
// A call is one line, as admin_request_format writes it. The answer is the exit status as
// one digit, and then text up to the end of the stream.
#pragma once

#include "server/service/admin_commands.h"

struct event_base;
typedef struct AdminSocket AdminSocket;

// Returns NULL on failure.
AdminSocket *admin_open(struct event_base *events, AdminTarget target, Error *error);
bool admin_is_answering(const AdminSocket *admin);
void admin_close(AdminSocket *admin); // Call it after host_stop, which finishes any backup.
