// Stands in for a browser: DTLS and SCTP to a server's --web port, as a link whose messages are
// those of the data channels. It skips ICE, of which the server remembers nothing.
#pragma once

#include "proto/link/link.h"

// The first call starts the SCTP library. Each pump runs its timers.
Link *channel_client_create(uint32_t ip, uint16_t port);
// Sends bytes inside DTLS, in the place of an SCTP packet.
void channel_client_send_raw(Link *link, const uint8_t *bytes, size_t size);
