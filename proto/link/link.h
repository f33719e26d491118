// One end of a way to exchange messages. A server's end has many peers, numbered from 0. A client's
// end has one, peer 0. The code above a link cannot tell which type it has:
//
// - secure_link.h: the real network, with Noise over ENet.
// - channel_link.h: a browser's end, with Noise over WebRTC data channels.
// - proto/web/web_link.h: the server's end of those.
// - joined_link.h: two servers' ends as one.
// - memory_link.h: a perfect link within one process.
// - impaired_link.h: delay, jitter and loss, laid over a client's end of any other.
//
// How to use one:
//
// 1. Make it with its type's own function. On a client's end, call link_dial.
// 2. Each tick or frame, call link_pump, and then link_next until it returns false. A peer's events
//    are one LINK_OPENED, any number of LINK_MESSAGE, and one LINK_CLOSED.
// 3. Queue messages with link_send, and then call link_flush once to put them on the wire.
// 4. link_close ends one connection, and link_destroy ends them all.
//
// No call waits. One thread at a time may use a link. To add a type, fill in a LinkType, and put a
// Link first in your own struct.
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
  // Valid until the next event is taken. With LINK_OPENED on a secure link, they are the
  // handshake's hash, which both ends have and no other connection has.
  const uint8_t *bytes;
  size_t size;
  uint32_t address; // With LINK_OPENED: the peer's IPv4 address in host order; 0 if it has none.
} LinkEvent;

// Why a server hung up before the handshake. The numbers are permanent.
typedef enum RejectReason { REJECT_NONE, REJECT_FULL, REJECT_CROWDED_ADDRESS } RejectReason;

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
  // A server's answer to discovery; may be NULL. Its owner keeps the bytes.
  const uint8_t *discovery_reply;
  size_t discovery_reply_size;
  uint64_t bytes_in, bytes_out; // Headers included.
  uint64_t refusals;            // Tries to connect that a limit or a bad handshake ended.
  const char *warning;          // Something that its user should know, or NULL.
  // A client's end: why dialling again is no use, or NULL. The text is written to follow the
  // server's name.
  const char *failure;
  const char *server_key; // A client's end: the key that the server has proved, as text; or NULL.
  // A client's end: a long reliable message that is part of the way here. Both are 0 otherwise.
  size_t download_bytes, downloaded_bytes;
  int extra_dial_seconds; // A client's end: how much longer than ENet it may take to open.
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
