// A client's end of a secure link over two WebRTC data channels. It is the same Noise session as
// over ENet, so the server's key proves the server whoever carried the bytes.
#pragma once

#include "proto/link/address.h"
#include "proto/link/link.h"

// `channels` is a client's end whose messages are those of the data channels. It is owned from now
// on. The server is held to the address's key, or else to the one that it had last time.
Link *channel_link_wrap(Link *channels, const Address *address);
