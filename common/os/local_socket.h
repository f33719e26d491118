// A Unix socket called admin.sock in a server's data folder. Only the server's own user, and root,
// can connect to it.
#pragma once

#include "common/base/error.h"

// Returns a non-blocking socket that listens, or -1. Lock the folder first.
int local_socket_listen(const char *folder, Error *error);
void local_socket_remove(const char *folder);

// Connects, sends `request`, and returns the socket to read the answer from; or -1. A read that
// waits for longer than the timeout fails with EAGAIN.
int local_socket_ask(const char *folder, const char *request, int timeout_seconds, Error *error);
