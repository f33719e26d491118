// Asking servers what they host, with no connection: one datagram each way, on the game's own port.
// A query is padded to the size of the longest answer, so nobody can use a server to multiply
// traffic. ENet would take either for a compressed packet, which it never sends here.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "proto/link/address.h"

#define DISCOVERY_QUERY                                                                            \
  "\xff\xff"                                                                                       \
  "DRAGL?"
#define DISCOVERY_ANSWER                                                                           \
  "\xff\xff"                                                                                       \
  "DRAGL!"

enum { DISCOVERY_MARK_BYTES = 8, DISCOVERY_BYTES = 1172 }; // 1,200 with the IP and UDP headers.

typedef struct DiscoverySocket DiscoverySocket;

DiscoverySocket *discovery_create(void); // NULL if there is no socket to be had.
void discovery_destroy(DiscoverySocket *discovery);
// `address` must be numeric. It may be a broadcast address.
void discovery_ask(DiscoverySocket *discovery, const Address *address);
// The next answer's message, which is valid until the next call; NULL if there is none.
const uint8_t *discovery_next(DiscoverySocket *discovery, Address *from, size_t *size);
