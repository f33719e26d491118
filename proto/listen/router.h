// A home router, as UPnP or NAT-PMP reaches it. Every call waits for the network.
#pragma once

#include <stdint.h>

#include "common/base/error.h"

typedef struct Router Router;

// The same number is used outside and inside, so that one invite serves both.
typedef struct ForwardedPort {
  int32_t number;
  bool is_tcp;
} ForwardedPort;

// `bind` is this machine's address on the router's network, or empty. NULL if none answers.
Router *router_find(const char *bind);
void router_release(Router *router); // It may be NULL.

uint32_t router_outside_address(Router *router); // 0 if it has none.
bool router_forward(Router *router, ForwardedPort port, int lease_seconds, Error *error);
void router_stop_forwarding(Router *router, ForwardedPort port);
