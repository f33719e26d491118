#include "proto/web/web_link.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "proto/web/page_server.h"

enum { PORT_TRIES = 8 }; // A TCP port that the system picks may be taken for UDP.

typedef struct WebLink {
  Link link;
  Exchange exchange;
  Gateway *gateway;
  PageServer *page;
  DelayQueue received, unsent;
  uint32_t times_opened[]; // For each peer, as of the last event that was taken.
} WebLink;

static void pump(Link *link, int64_t now_us) {
  (void)now_us;
  WebLink *self = (WebLink *)link;
  Exchange *exchange = &self->exchange;
  mutex_lock(exchange->lock);
  if (!self->received.first) { // Otherwise unread events would escape EXCHANGE_MAX_BYTES.
    delay_queue_splice(&self->received, &exchange->to_host);
    exchange->to_host_bytes = 0;
  }
  mutex_unlock(exchange->lock);
  link->bytes_in = exchange->bytes_in;
  link->bytes_out = exchange->bytes_out;
  link->refusals = exchange->refusals;
}

static bool next(Link *link, LinkEvent *event) {
  WebLink *self = (WebLink *)link;
  if (!delay_queue_take(&self->received, 0, event))
    return false;
  self->times_opened[event->peer] += event->type == LINK_OPENED;
  return true;
}

static void add_order(WebLink *self, LinkEvent order) {
  order.address = self->times_opened[order.peer];
  delay_queue_add(&self->unsent, &order, 0);
}

static void send_message(Link *link, int peer, Delivery delivery, const uint8_t *bytes,
                         size_t size) {
  add_order((WebLink *)link, (LinkEvent){LINK_MESSAGE, peer, delivery, bytes, size, 0});
}

static void close_peer(Link *link, int peer) {
  add_order((WebLink *)link, (LinkEvent){.type = LINK_CLOSED, .peer = peer});
}

static void flush(Link *link) {
  WebLink *self = (WebLink *)link;
  if (!self->unsent.first)
    return;
  mutex_lock(self->exchange.lock);
  delay_queue_splice(&self->exchange.to_peers, &self->unsent);
  mutex_unlock(self->exchange.lock);
  socket_wake(self->exchange.wake_sockets[1]);
}

static int round_trip_ms(const Link *link, int peer) {
  return ((const WebLink *)link)->exchange.round_trips_ms[peer];
}

static void destroy(Link *link) {
  WebLink *self = (WebLink *)link;
  Exchange *exchange = &self->exchange;
  flush(link);
  gateway_stop(self->gateway);
  page_server_close(self->page);
  delay_queue_clear(&self->received);
  delay_queue_clear(&exchange->to_host);
  delay_queue_clear(&exchange->to_peers);
  socket_close(exchange->wake_sockets[0]);
  socket_close(exchange->wake_sockets[1]);
  mutex_destroy(exchange->lock);
  free(exchange->round_trips_ms);
  free(self);
}

static bool open_sockets(Endpoint *endpoint, int *tcp, int *udp, Error *error) {
  uint32_t address;
  ip_parse(endpoint->ip, &address);
  for (int tries = endpoint->port ? 1 : PORT_TRIES; tries > 0; tries--) {
    int32_t port = endpoint->port;
    if ((*tcp = socket_listen_tcp(address, &port, error)) < 0)
      break;
    if ((*udp = socket_listen_udp(address, port, error)) >= 0) {
      endpoint->port = port;
      return true;
    }
    socket_close(*tcp);
  }
  return error_prefix(error, "web: cannot listen on %s:%d, for TCP and UDP: ", endpoint->ip,
                      endpoint->port);
}

Link *web_link_listen(Endpoint *endpoint, const char *public_host, const ServerKey *key,
                      LinkLimits limits, Error *error) {
  static const LinkType type = {pump,       next, send_message, flush,
                                close_peer, NULL, destroy,      round_trip_ms};
  int capacity = limits.peers + LINK_SPARE_SLOTS;
  WebLink *self = memory_alloc(1, sizeof *self + (size_t)capacity * sizeof(uint32_t));
  self->link = (Link){.type = &type, .peer_capacity = capacity};
  Exchange *exchange = &self->exchange;
  exchange->lock = mutex_create();
  exchange->wake_sockets[0] = exchange->wake_sockets[1] = -1;
  exchange->peer_capacity = capacity;
  exchange->round_trips_ms = memory_alloc((size_t)capacity, sizeof *exchange->round_trips_ms);

  int tcp;
  int udp;
  PageFacts facts = {.public_host = public_host, .per_address = limits.per_address};
  if (socket_pair(exchange->wake_sockets, error) && open_sockets(endpoint, &tcp, &udp, error)) {
    facts.port = endpoint->port;
    self->gateway = gateway_start(udp, key, limits, exchange, &facts.gateway, error);
    if (self->gateway)
      self->page = page_server_open(tcp, &facts, error);
    else
      socket_close(tcp);
  }
  if (self->page)
    return &self->link;
  destroy(&self->link);
  return NULL;
}
