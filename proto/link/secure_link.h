// The real network: Noise over ENet, on UDP and IPv4. A peer opens only after its handshake, and
// a message that is forged, altered or replayed never becomes an event.
#pragma once

#include "proto/link/address.h"
#include "proto/link/link.h"

enum {
  LINK_SPARE_SLOTS = 64, // For connections that are still opening, or being told there is no room.
  LINK_MAX_PEERS = 4095 - LINK_SPARE_SLOTS,
};

// Open connections. A newcomer past either limit is told which, and sees it as `Link.failure`.
// The limits on half-open connections and on handshakes a second scale with these.
typedef struct LinkLimits {
  int peers;
  int per_address;
} LinkLimits;

// `bind` is an address of this machine, or empty for all. With `*port` 0 the system picks a free
// one, which is written back. Peers are numbered up to the link's `peer_capacity`, which is more
// than `limits.peers`. NULL on failure.
Link *secure_link_listen(const char *bind, int32_t *port, const ServerKey *key, LinkLimits limits,
                         Error *error);

// The server must have the address's key; if that is empty, the one that it had last time.
Link *secure_link_client_at(const Address *address, uint32_t ip, Error *error);
// The same, but it looks the host's name up, and waits for the answer.
Link *secure_link_client(const Address *address, Error *error);
