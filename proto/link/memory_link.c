#include "proto/link/memory_link.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "proto/link/delay_queue.h"

enum { ENET_OVERHEAD = 10 }; // Counted too, so that byte rates are like those on a network.

typedef struct MemoryLink MemoryLink;

// The other end of a connection, and the number by which it knows this one.
typedef struct RemoteEnd {
  MemoryLink *link;
  int peer;
  bool closing; // Its owner has yet to hear that it closed, so the number is not free.
} RemoteEnd;

struct MemoryLink {
  Link link;
  DelayQueue inbox;
  MemoryLink *server; // For a client's end.
  RemoteEnd peers[];
};

static void nothing_to_pump(Link *link, int64_t now_us) {
  (void)link;
  (void)now_us;
}

static void nothing_to_flush(Link *link) {
  (void)link;
}

static bool next(Link *link, LinkEvent *event) {
  MemoryLink *self = (MemoryLink *)link;
  if (!delay_queue_take(&self->inbox, 0, event))
    return false;
  self->peers[event->peer].closing &= event->type != LINK_CLOSED;
  return true;
}

static void send_message(Link *link, int peer, Delivery delivery, const uint8_t *bytes,
                         size_t size) {
  RemoteEnd remote = ((MemoryLink *)link)->peers[peer];
  if (!remote.link)
    return;
  delay_queue_add(&remote.link->inbox,
                  &(LinkEvent){LINK_MESSAGE, remote.peer, delivery, bytes, size, 0}, 0);
  link->bytes_out += size + DATAGRAM_OVERHEAD + ENET_OVERHEAD;
  remote.link->link.bytes_in += size + DATAGRAM_OVERHEAD + ENET_OVERHEAD;
}

static void close_peer(Link *link, int peer) {
  RemoteEnd *remote = &((MemoryLink *)link)->peers[peer];
  if (!remote->link)
    return;
  delay_queue_add(&remote->link->inbox, &(LinkEvent){.type = LINK_CLOSED, .peer = remote->peer}, 0);
  remote->link->peers[remote->peer] = (RemoteEnd){.closing = true};
  remote->link = NULL;
}

static void dial(Link *link) {
  MemoryLink *client = (MemoryLink *)link;
  MemoryLink *server = client->server;
  close_peer(link, 0);
  delay_queue_clear(&client->inbox);
  for (int peer = 0; peer < server->link.peer_capacity; peer++) {
    if (server->peers[peer].link || server->peers[peer].closing)
      continue;
    server->peers[peer] = (RemoteEnd){.link = client};
    client->peers[0] = (RemoteEnd){.link = server, .peer = peer};
    delay_queue_add(&server->inbox, &(LinkEvent){.type = LINK_OPENED, .peer = peer}, 0);
    delay_queue_add(&client->inbox, &(LinkEvent){.type = LINK_OPENED}, 0);
    return;
  }
}

static void destroy(Link *link) {
  for (int peer = 0; peer < link->peer_capacity; peer++)
    close_peer(link, peer);
  delay_queue_clear(&((MemoryLink *)link)->inbox);
  free(link);
}

Link *memory_link_listen(int peer_capacity) {
  static const LinkType type = {nothing_to_pump, next, send_message, nothing_to_flush,
                                close_peer,      dial, destroy,      NULL};
  MemoryLink *memory = memory_alloc(1, sizeof *memory + (size_t)peer_capacity * sizeof(RemoteEnd));
  memory->link = (Link){.type = &type, .peer_capacity = peer_capacity};
  return &memory->link;
}

Link *memory_link_client(Link *server) {
  Link *link = memory_link_listen(1);
  ((MemoryLink *)link)->server = (MemoryLink *)server;
  return link;
}
