// Keeps a server's ports forwarded by the home router, on a thread of its own. Each mapping has a
// lease, so one that a crash leaves behind ends by itself.
#pragma once

#include "proto/link/reach.h"

typedef struct PortForwarder PortForwarder;

// `web_port` is 0 if there is none. `bind` is this machine's address, or empty.
PortForwarder *port_forwarder_start(const char *bind, int32_t port, int32_t web_port,
                                    int lease_seconds);
Reach port_forwarder_reach(PortForwarder *forwarder);
void port_forwarder_stop(PortForwarder *forwarder); // It removes the mappings. It may be NULL.
