// A server's end of a link for browsers: the page on a TCP port, and WebRTC data channels on the
// UDP port of the same number. Each has a thread, so the tick only copies messages.
#pragma once

#include "common/os/sockets.h"
#include "proto/link/secure_link.h"

// With port 0 the system picks a free one, which is written back. `public_host` is the name by
// which players reach this machine, or empty. A process may have one at a time. NULL on failure.
Link *web_link_listen(Endpoint *endpoint, const char *public_host, const ServerKey *key,
                      LinkLimits limits, Error *error);
