// Drops hostile datagrams before ENet sees them. ENet trusts its input: a few bytes can make it
// reserve 128 KiB, and it keeps whatever comes out of order in a list that it walks for each
// arrival.
#pragma once

#include <enet/enet.h>
#include <stdbool.h>

enum { SERVER_MAX_EARLY = 512, CLIENT_MAX_EARLY = 8192 }; // Packets that wait for an earlier one.

// For a host's intercept. False if no honest peer sends such a datagram, or if its peer already has
// `max_early` packets waiting. Such a peer is never heard again, and so is dropped as silent.
bool packet_filter_accepts(const ENetHost *host, size_t max_early);
