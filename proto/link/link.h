// One end of a way to exchange messages: over ENet, in memory, or through a deliberately bad
// network. A server's end has many peers, numbered from 0. A client's end has one, peer 0.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { DATAGRAM_OVERHEAD = 28 }; // The IP and UDP headers.

typedef enum Delivery {
  DELIVER_RELIABLY,   // Once, in order.
  DELIVER_UNRELIABLY, // Perhaps late, perhaps never; it must fit one datagram.
} Delivery;

typedef enum LinkEventType { LINK_OPENED, LINK_MESSAGE, LINK_CLOSED } LinkEventType;

typedef struct LinkEvent {
  LinkEventType type;
  int peer;
  Delivery delivery;
  const uint8_t *bytes; // Valid until the next event is taken.
  size_t size;
  uint32_t address; // With LINK_OPENED: the peer's IPv4 address in host order; 0 if it has none.
} LinkEvent;

typedef struct Link Link;

typedef struct LinkType {
  void (*pump)(Link *link, int64_t now_us);
  bool (*next)(Link *link, LinkEvent *event);
  void (*send)(Link *link, int peer, Delivery delivery, const uint8_t *bytes, size_t size);
  void (*flush)(Link *link);
  void (*close)(Link *link, int peer);
  void (*dial)(Link *link);
  void (*destroy)(Link *link);
  int (*round_trip_ms)(const Link *link, int peer); // May be NULL.
} LinkType;

struct Link {
  const LinkType *type;
  int peer_capacity;
  const uint8_t
      *discovery_reply; // A server's answer to discovery; may be NULL. Its owner keeps the bytes.
  size_t discovery_reply_size;
  uint64_t bytes_in, bytes_out; // Headers included.
  uint64_t refusals;            // Tries to connect that a limit or a bad handshake ended.
  const char *warning;          // Something that its user should know, or NULL.
  // A client's end: why dialling again is no use, or NULL. It follows the server's name.
  const char *failure;
};

// Takes in a bounded amount of what has arrived. Then take events until there are none.
static inline void link_pump(Link *link, int64_t now_us) {
  link->type->pump(link, now_us);
}

static inline bool link_next(Link *link, LinkEvent *event) {
  return link->type->next(link, event);
}

static inline void link_send(Link *link, int peer, Delivery delivery, const uint8_t *bytes,
                             size_t size) {
  link->type->send(link, peer, delivery, bytes, size);
}

static inline void link_flush(Link *link) {
  link->type->flush(link);
}

// Closes after what was sent reliably has gone. A LINK_CLOSED may or may not follow on this end.
static inline void link_close(Link *link, int peer) {
  link->type->close(link, peer);
}

// A client's end only: drops any connection that it has, and starts a new one.
static inline void link_dial(Link *link) {
  link->type->dial(link);
}

// 0 for a peer that is not connected, or on a link that has no network.
static inline int link_round_trip_ms(const Link *link, int peer) {
  return link->type->round_trip_ms ? link->type->round_trip_ms(link, peer) : 0;
}

static inline void link_destroy(Link *link) {
  if (link)
    link->type->destroy(link);
}
