// The real network: ENet over UDP, IPv4 only.
#pragma once

#include "proto/link/address.h"
#include "proto/link/link.h"

enum { ENET_MAX_PEERS = 4095 };

// `bind` is an address of this machine, or empty for all. With `*port` 0 the system picks a free
// one, which is written back. NULL on failure.
Link *enet_link_listen(const char *bind, int32_t *port, int peer_capacity, Error *error);

// A client's end, not yet dialled. NULL if the name cannot be resolved.
Link *enet_link_client(const Address *address, Error *error);
