// What both ends of a secure link share: an ENet host on UDP and IPv4, and sealed packets over it.
#pragma once

#include <enet/enet.h>

#include "proto/link/backlog.h"
#include "proto/link/cipher.h"
#include "proto/link/enet_batching.h"

enum { CHANNEL_COUNT = 2 }; // A Delivery is its channel's number.

typedef struct Transport {
  Link link;
  ENetHost *host;
  DatagramBatch *batch; // A server's; otherwise NULL.
  ENetPacket *taken;    // The last event's.
  Error warning;
} Transport;

// `bind` is NULL for a client's end. On failure errno says why.
bool transport_open(Transport *transport, const LinkType *type, const ENetAddress *bind, int slots);
void transport_close(Transport *transport);

void transport_pump(Transport *transport);
// The event's packet is valid until the next call.
bool transport_next(Transport *transport, ENetEvent *event);
// Makes a received packet into a LINK_MESSAGE. False if it does not open.
bool transport_unseal(Cipher *cipher, const ENetEvent *received, LinkEvent *event);

void transport_send_handshake(ENetPeer *peer, const uint8_t *bytes, size_t size);
// `backlog`, which may be NULL, counts a reliable message until it is acknowledged.
void transport_send(ENetPeer *peer, Cipher *cipher, Backlog *backlog, Delivery delivery,
                    const uint8_t *bytes, size_t size);

// These two serve in a LinkType.
void transport_flush(Link *link);
int transport_round_trip_ms(const Link *link, int peer);
