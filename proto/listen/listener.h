// All the ways in to one server: ENet, the page and its data channels, and the router's forwarding.
// The dedicated server and the game both host through this.
#pragma once

#include "common/os/sockets.h"
#include "proto/link/reach.h"
#include "proto/link/secure_link.h"

enum { DEFAULT_LEASE_SECONDS = 900 };

typedef struct ListenerConfig {
  const char *bind; // Empty for every address.
  int32_t port;
  Endpoint web;            // Its `ip` is empty for no page.
  bool takes_any_port;     // If one of the two is in use.
  const char *public_host; // As players know it; or empty.
  int lease_seconds;       // Of the router's forwarding; 0 leaves the router alone.
  const ServerKey *key;
  LinkLimits limits;
} ListenerConfig;

// A zeroed NetListener is a closed one.
typedef struct NetListener {
  Link *link;
  int32_t port, web_port; // As they came to be. The second is 0 if there is no page.
  struct PortForwarder *forwarder;
} NetListener;

bool listener_open(NetListener *listener, const ListenerConfig *config, Error *error);
void listener_close(NetListener *listener);
Reach listener_reach(const NetListener *listener); // From any thread.
