#include "proto/link/joined_link.h"

#include <stdlib.h>

#include "common/base/memory.h"

typedef struct JoinedLink {
  Link link;
  Link *first, *second;
  int per_address;
  uint64_t own_refusals;
  uint32_t addresses[]; // For each peer; 0 unless it is open.
} JoinedLink;

// Changes `*peer` to that link's own number.
static Link *owner_of(const Link *link, int *peer) {
  const JoinedLink *self = (const JoinedLink *)link;
  if (*peer < self->first->peer_capacity)
    return self->first;
  *peer -= self->first->peer_capacity;
  return self->second;
}

static void add_counts(JoinedLink *self) {
  self->link.bytes_in = self->first->bytes_in + self->second->bytes_in;
  self->link.bytes_out = self->first->bytes_out + self->second->bytes_out;
  self->link.refusals = self->first->refusals + self->second->refusals + self->own_refusals;
}

static void pump(Link *link, int64_t now_us) {
  JoinedLink *self = (JoinedLink *)link;
  self->first->discovery_reply = link->discovery_reply;
  self->first->discovery_reply_size = link->discovery_reply_size;
  link_pump(self->first, now_us);
  link_pump(self->second, now_us);
  add_counts(self);
}

static void close_peer(Link *link, int peer) {
  ((JoinedLink *)link)->addresses[peer] = 0;
  Link *owner = owner_of(link, &peer);
  link_close(owner, peer);
}

static bool is_crowded(const JoinedLink *self, uint32_t address) {
  int count = 0;
  for (int peer = 0; peer < self->link.peer_capacity; peer++)
    count += self->addresses[peer] == address;
  return count > self->per_address;
}

static bool next(Link *link, LinkEvent *event) {
  JoinedLink *self = (JoinedLink *)link;
  if (!link_next(self->first, event)) {
    if (!link_next(self->second, event))
      return false;
    event->peer += self->first->peer_capacity;
  }
  if (event->type != LINK_MESSAGE)
    self->addresses[event->peer] = event->type == LINK_OPENED ? event->address : 0;
  if (event->type == LINK_OPENED && is_crowded(self, event->address)) {
    self->own_refusals++;
    close_peer(link, event->peer);
    event->type = LINK_CLOSED;
  }
  return true;
}

static void send_message(Link *link, int peer, Delivery delivery, const uint8_t *bytes,
                         size_t size) {
  Link *owner = owner_of(link, &peer);
  link_send(owner, peer, delivery, bytes, size);
}

static void flush(Link *link) {
  JoinedLink *self = (JoinedLink *)link;
  link_flush(self->first);
  link_flush(self->second);
  add_counts(self);
}

static int round_trip_ms(const Link *link, int peer) {
  const Link *owner = owner_of(link, &peer);
  return link_round_trip_ms(owner, peer);
}

static void destroy(Link *link) {
  link_destroy(((JoinedLink *)link)->first);
  link_destroy(((JoinedLink *)link)->second);
  free(link);
}

Link *joined_link_create(Link *first, Link *second, int per_address) {
  static const LinkType type = {pump,       next, send_message, flush,
                                close_peer, NULL, destroy,      round_trip_ms};
  int capacity = first->peer_capacity + second->peer_capacity;
  JoinedLink *self = memory_alloc(1, sizeof *self + (size_t)capacity * sizeof(uint32_t));
  self->link = (Link){.type = &type, .peer_capacity = capacity, .warning = first->warning};
  self->first = first;
  self->second = second;
  self->per_address = per_address;
  return &self->link;
}
