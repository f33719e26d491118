// A server's end of a secure link.
#include <assert.h>
#include <errno.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "proto/link/congestion.h"
#include "proto/link/connection_limiter.h"
#include "proto/link/discovery.h"
#include "proto/link/packet_filter.h"

enum {
  ANSWERS_PER_PUMP = 8,     // To discovery.
  HANDSHAKES_PER_PUMP = 12, // Each costs three curve multiplications. The rest wait their turn.
};

typedef struct ServerLink {
  Transport transport;
  ServerKey key;
  ConnectionLimiter limiter;
  Backlog *backlogs;         // One for each slot.
  CongestionWindow *windows; // Likewise.
  bool any_downloading;
  bool any_congested;
  int answers_left, handshakes_left;
  bool any_greeted; // Some slot may be waiting for its answer.
  int turn;         // The slot to look at first.
} ServerLink;

// ENet gives its intercept no context.
static _Thread_local ServerLink *pumping;

static void answer_discovery(ServerLink *self, ENetHost *host) {
  const Link *link = &self->transport.link;
  if (!link->discovery_reply ||
      DISCOVERY_MARK_BYTES + link->discovery_reply_size > host->receivedDataLength ||
      self->answers_left == 0)
    return;
  const ENetBuffer answer[] = {
      {.data = DISCOVERY_ANSWER, .dataLength = DISCOVERY_MARK_BYTES},
      {.data = (void *)link->discovery_reply, .dataLength = link->discovery_reply_size}};
  enet_socket_send(host->socket, &host->receivedAddress, answer, 2);
  self->answers_left--;
}

// Returns 1 for a datagram that ENet must not see.
static int intercept(ENetHost *host, ENetEvent *event) {
  (void)event;
  const uint8_t *bytes = host->receivedData;
  size_t size = host->receivedDataLength;
  if (size >= DISCOVERY_MARK_BYTES && memcmp(bytes, DISCOVERY_QUERY, DISCOVERY_MARK_BYTES) == 0) {
    answer_discovery(pumping, host);
    return 1;
  }
  if (!packet_filter_accepts(host, SERVER_MAX_EARLY))
    return 1;
  if (((bytes[0] << 8 | bytes[1]) & ENET_PROTOCOL_MAXIMUM_PEER_ID) != ENET_PROTOCOL_MAXIMUM_PEER_ID)
    return 0; // It is for a peer that has a slot.
  if (size < sizeof(enet_uint16) + sizeof(ENetProtocolConnect))
    return 1;
  bool admitted = limiter_admits(&pumping->limiter, host->receivedAddress.host);
  pumping->transport.link.refusals += !admitted;
  return !admitted;
}

static void pace_downloads(ServerLink *self, int64_t now_us) {
  self->any_downloading = false;
  for (int peer = 0; peer < self->transport.link.peer_capacity; peer++)
    if (self->backlogs[peer].longest >= DOWNLOAD_MIN_BYTES) {
      congestion_update(&self->windows[peer], &self->transport.host->peers[peer], now_us);
      self->any_downloading = true;
    }
}

static void pump(Link *link, int64_t now_us) {
  ServerLink *self = (ServerLink *)link;
  self->answers_left = ANSWERS_PER_PUMP;
  self->handshakes_left = HANDSHAKES_PER_PUMP;
  link->refusals += (uint64_t)limiter_advance(&self->limiter, now_us);
  pumping = self;
  transport_pump(&self->transport);
  pumping = NULL;
  if (self->any_downloading)
    pace_downloads(self, now_us);
}

static void reject(ServerLink *self, int peer, RejectReason why) {
  self->transport.link.refusals++;
  limiter_close_slot(&self->limiter, peer, why);
}

// take_packet, answer, answer_next and drop_congested each return whether they filled in `event`.
static bool take_packet(ServerLink *self, const ENetEvent *found, LinkEvent *event) {
  int peer = found->peer->incomingPeerID;
  Slot *slot = &self->limiter.slots[peer];
  if (slot->stage == SLOT_OPEN && transport_unseal(&slot->cipher, found, event))
    return true;
  if (found->channelID != DELIVER_RELIABLY || slot->stage == SLOT_CLOSING)
    return false;
  if (slot->stage == SLOT_CONNECTING &&
      noise_take_greeting(&slot->handshake, found->packet->data, found->packet->dataLength)) {
    slot->stage = SLOT_GREETED;
    self->any_greeted = true;
    return false;
  }
  // ENet has acknowledged it, so the true message will never come, and the stream is broken.
  bool was_open = slot->stage == SLOT_OPEN;
  reject(self, peer, REJECT_NONE);
  *event = (LinkEvent){.type = LINK_CLOSED, .peer = peer};
  return was_open;
}

static bool answer(ServerLink *self, int peer, LinkEvent *event) {
  Slot *slot = &self->limiter.slots[peer];
  ENetPeer *remote = &self->transport.host->peers[peer];
  uint8_t bytes[NOISE_ANSWER_BYTES];
  RejectReason why = limiter_check_capacity(&self->limiter, remote->address.host);
  if (why != REJECT_NONE || !noise_answer(&slot->handshake, &self->key, bytes, &slot->cipher)) {
    reject(self, peer, why);
    return false;
  }
  transport_send_handshake(remote, bytes, sizeof bytes);
  slot->stage = SLOT_OPEN;
  *event = cipher_opened_event(&slot->cipher, peer, ENET_NET_TO_HOST_32(remote->address.host));
  return true;
}

static bool answer_next(ServerLink *self, LinkEvent *event) {
  int count = self->transport.link.peer_capacity;
  for (int looked = 0; self->any_greeted && looked < count; looked++) {
    if (self->handshakes_left == 0)
      return false;
    int peer = self->turn;
    self->turn = (peer + 1) % count;
    if (self->limiter.slots[peer].stage != SLOT_GREETED ||
        self->transport.host->peers[peer].state != ENET_PEER_STATE_CONNECTED)
      continue;
    self->handshakes_left--;
    if (answer(self, peer, event))
      return true;
  }
  self->any_greeted = false;
  return false;
}

static bool drop_congested(ServerLink *self, LinkEvent *event) {
  for (int peer = 0; self->any_congested && peer < self->transport.link.peer_capacity; peer++) {
    if (!self->limiter.slots[peer].is_congested)
      continue;
    enet_peer_disconnect(&self->transport.host->peers[peer], REJECT_NONE); // It frees the backlog.
    reject(self, peer, REJECT_NONE);
    *event = (LinkEvent){.type = LINK_CLOSED, .peer = peer};
    return true;
  }
  self->any_congested = false;
  return false;
}

static bool next(Link *link, LinkEvent *event) {
  ServerLink *self = (ServerLink *)link;
  ENetEvent found;
  while (transport_next(&self->transport, &found)) {
    if (found.type == ENET_EVENT_TYPE_RECEIVE && take_packet(self, &found, event))
      return true;
    int peer = found.peer->incomingPeerID;
    if (found.type == ENET_EVENT_TYPE_DISCONNECT && self->limiter.slots[peer].stage == SLOT_OPEN) {
      self->limiter.slots[peer] = (Slot){.stage = SLOT_CLOSING};
      *event = (LinkEvent){.type = LINK_CLOSED, .peer = peer};
      return true;
    }
  }
  return drop_congested(self, event) || answer_next(self, event);
}

static void send_message(Link *link, int peer, Delivery delivery, const uint8_t *bytes,
                         size_t size) {
  ServerLink *self = (ServerLink *)link;
  Slot *slot = &self->limiter.slots[peer];
  if (slot->stage != SLOT_OPEN || slot->is_congested)
    return;
  if (size >= DOWNLOAD_MIN_BYTES && self->backlogs[peer].longest < DOWNLOAD_MIN_BYTES) {
    congestion_begin(&self->windows[peer], &self->transport.host->peers[peer]);
    self->any_downloading = true;
  }
  if (delivery == DELIVER_RELIABLY && backlog_is_full(&self->backlogs[peer]))
    slot->is_congested = self->any_congested = true;
  else
    transport_send(&self->transport.host->peers[peer], &slot->cipher, &self->backlogs[peer],
                   delivery, bytes, size);
}

static void close_peer(Link *link, int peer) {
  ServerLink *self = (ServerLink *)link;
  if (self->limiter.slots[peer].stage == SLOT_OPEN)
    limiter_close_slot(&self->limiter, peer, REJECT_NONE);
}

static void destroy(Link *link) {
  ServerLink *self = (ServerLink *)link;
  limiter_end(&self->limiter);
  transport_close(&self->transport);
  free(self->backlogs);
  free(self->windows);
  sodium_memzero(&self->key, sizeof self->key);
  free(self);
}

Link *secure_link_listen(const char *bind, int32_t *port, const ServerKey *key, LinkLimits limits,
                         Error *error) {
  static const LinkType type = {.pump = pump,
                                .next = next,
                                .send = send_message,
                                .flush = transport_flush,
                                .close = close_peer,
                                .destroy = destroy,
                                .round_trip_ms = transport_round_trip_ms};
  assert(limits.peers > 0 && limits.per_address > 0);
  if (limits.peers > LINK_MAX_PEERS)
    limits.peers = LINK_MAX_PEERS;
  ENetAddress address = {.host = ENET_HOST_ANY, .port = (enet_uint16)*port};
  if (bind[0] && enet_address_set_host(&address, bind) != 0) {
    error_write(error, "cannot bind '%s': it is not an IPv4 address", bind);
    return NULL;
  }
  ServerLink *self = memory_alloc(1, sizeof *self);
  if (!transport_open(&self->transport, &type, &address, limits.peers + LINK_SPARE_SLOTS)) {
    if (errno == EADDRINUSE)
      error_write(error, "UDP port %d is already in use; choose another with --port", *port);
    else
      error_write(error, "cannot listen on %s:%d: %s", bind[0] ? bind : "0.0.0.0", *port,
                  strerror(errno));
    free(self);
    return NULL;
  }
  self->key = *key;
  self->backlogs = memory_alloc(self->transport.host->peerCount, sizeof(Backlog));
  self->windows = memory_alloc(self->transport.host->peerCount, sizeof(CongestionWindow));
  limiter_begin(&self->limiter, self->transport.host, limits);
  self->transport.host->intercept = intercept;
  *port = self->transport.host->address.port;
  return &self->transport.link;
}
