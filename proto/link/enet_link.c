#include "proto/link/enet_link.h"

#include <enet/enet.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "proto/link/discovery.h"
#include "proto/wire/codec.h"

enum {
  CHANNEL_COUNT = 2, // A Delivery is its channel's number.
  MTU = 1200,        // Fits through a VPN.
  SOCKET_BUFFER_BYTES = 4 << 20,
  DATAGRAMS_PER_SERVICE = 256, // The most that ENet reads in one call.
  CLIENT_WAITING_BYTES = 2 * MESSAGE_MAX_FROM_SERVER,
  SERVER_WAITING_BYTES = 256 * 1024,
  SERVER_PACKET_BYTES =
      2 * MESSAGE_MAX_FROM_CLIENT, // Above the host's own limit, so that it can say what was wrong.
  TIMEOUT_LEAST_MS = 12000,
  TIMEOUT_MOST_MS = 20000,
  THROTTLE_INTERVAL_MS = 5000,
  ANSWERS_PER_PUMP = 8, // To discovery.
};

typedef struct EnetLink {
  Link link;
  ENetHost *host;
  ENetAddress server; // For a client's end.
  ENetPacket *taken;
  int answers_left;
} EnetLink;

// ENet gives its intercept no context.
static _Thread_local EnetLink *pumping;

static int intercept(ENetHost *host, ENetEvent *event) {
  (void)event;
  if (host->receivedDataLength < DISCOVERY_MARK_BYTES ||
      memcmp(host->receivedData, DISCOVERY_QUERY, DISCOVERY_MARK_BYTES) != 0)
    return 0;
  const Link *link = &pumping->link;
  if (link->advert && DISCOVERY_MARK_BYTES + link->advert_size <= host->receivedDataLength &&
      pumping->answers_left > 0) {
    const ENetBuffer answer[] = {{.data = DISCOVERY_ANSWER, .dataLength = DISCOVERY_MARK_BYTES},
                                 {.data = (void *)link->advert, .dataLength = link->advert_size}};
    enet_socket_send(host->socket, &host->receivedAddress, answer, 2);
    pumping->answers_left--;
  }
  return 1;
}

static void count_traffic(EnetLink *self) {
  ENetHost *host = self->host;
  self->link.bytes_in +=
      host->totalReceivedData + (uint64_t)host->totalReceivedPackets * DATAGRAM_OVERHEAD;
  self->link.bytes_out +=
      host->totalSentData + (uint64_t)host->totalSentPackets * DATAGRAM_OVERHEAD;
  host->totalReceivedData = host->totalReceivedPackets = host->totalSentData =
      host->totalSentPackets = 0;
}

// Servicing until the socket is empty would let a flood starve the tick, so the calls are bounded.
// A result of -1 is one oversized datagram, and never fatal.
static void pump(Link *link, int64_t now_us) {
  (void)now_us;
  EnetLink *self = (EnetLink *)link;
  pumping = self;
  self->answers_left = ANSWERS_PER_PUMP;
  int most_calls = 8 + 4 * link->peer_capacity / DATAGRAMS_PER_SERVICE;
  for (int call = 0; call < most_calls; call++) {
    bool more = enet_host_service(self->host, NULL, 0) < 0 ||
                self->host->totalReceivedPackets >= DATAGRAMS_PER_SERVICE;
    count_traffic(self);
    if (!more)
      break;
  }
}

static void drop_taken(EnetLink *self) {
  if (self->taken)
    enet_packet_destroy(self->taken);
  self->taken = NULL;
}

static bool next(Link *link, LinkEvent *event) {
  EnetLink *self = (EnetLink *)link;
  drop_taken(self);
  ENetEvent found;
  if (enet_host_check_events(self->host, &found) <= 0)
    return false;
  *event = (LinkEvent){.type = LINK_CLOSED, .peer = (int)(found.peer - self->host->peers)};
  if (found.type == ENET_EVENT_TYPE_CONNECT) {
    event->type = LINK_OPENED;
    // Left alone, the throttle drops unreliable packets whenever the round trip grows.
    enet_peer_throttle_configure(found.peer, THROTTLE_INTERVAL_MS, 2, 0);
    enet_peer_timeout(found.peer, 0, TIMEOUT_LEAST_MS, TIMEOUT_MOST_MS);
  } else if (found.type == ENET_EVENT_TYPE_RECEIVE) {
    self->taken = found.packet;
    *event = (LinkEvent){LINK_MESSAGE,
                         event->peer,
                         found.channelID ? DELIVER_ONCE : DELIVER_RELIABLY,
                         found.packet->data,
                         found.packet->dataLength,
                         0};
  }
  return true;
}

static void send_message(Link *link, int peer, Delivery delivery, const uint8_t *bytes,
                         size_t size) {
  EnetLink *self = (EnetLink *)link;
  ENetPacket *packet =
      enet_packet_create(bytes, size, delivery == DELIVER_RELIABLY ? ENET_PACKET_FLAG_RELIABLE : 0);
  // ENet has one size limit for both directions, and a server sends more than it would accept.
  size_t incoming_limit = self->host->maximumPacketSize;
  self->host->maximumPacketSize = size;
  if (packet && enet_peer_send(&self->host->peers[peer], (enet_uint8)delivery, packet) != 0)
    enet_packet_destroy(packet);
  self->host->maximumPacketSize = incoming_limit;
}

static void flush(Link *link) {
  enet_host_flush(((EnetLink *)link)->host);
  count_traffic((EnetLink *)link);
}

static void close_peer(Link *link, int peer) {
  enet_peer_disconnect_later(&((EnetLink *)link)->host->peers[peer], 0);
}

static void dial(Link *link) {
  EnetLink *self = (EnetLink *)link;
  enet_peer_disconnect_now(&self->host->peers[0], 0);
  enet_host_connect(self->host, &self->server, CHANNEL_COUNT, 0);
}

static void destroy(Link *link) {
  EnetLink *self = (EnetLink *)link;
  drop_taken(self);
  enet_host_flush(self->host);
  // A peer that is closing has last words on their way, which a disconnect would overtake.
  for (ENetPeer *peer = self->host->peers; peer < self->host->peers + link->peer_capacity; peer++)
    if (peer->state == ENET_PEER_STATE_CONNECTED)
      enet_peer_disconnect_now(peer, 0);
  enet_host_destroy(self->host);
  enet_deinitialize();
  free(self);
}

static EnetLink *create(const ENetAddress *bind, int peer_capacity) {
  static const LinkType type = {pump, next, send_message, flush, close_peer, dial, destroy};
  ENetHost *host = enet_initialize() == 0
                       ? enet_host_create(bind, (size_t)peer_capacity, CHANNEL_COUNT, 0, 0)
                       : NULL;
  if (!host)
    return NULL;
  host->mtu = MTU;
  for (int peer = 0; peer < peer_capacity; peer++)
    host->peers[peer].mtu = MTU;
  host->maximumPacketSize = bind ? SERVER_PACKET_BYTES : MESSAGE_MAX_FROM_SERVER;
  host->maximumWaitingData = bind ? SERVER_WAITING_BYTES : CLIENT_WAITING_BYTES;
  EnetLink *self = memory_take(1, sizeof *self);
  *self = (EnetLink){.link = {.type = &type, .peer_capacity = peer_capacity}, .host = host};
  return self;
}

Link *enet_link_listen(const char *bind, int32_t *port, int peer_capacity, Error *error) {
  ENetAddress address = {.host = ENET_HOST_ANY, .port = (enet_uint16)*port};
  if (bind[0] && enet_address_set_host(&address, bind) != 0) {
    error_write(error, "cannot bind '%s': it is not an IPv4 address", bind);
    return NULL;
  }
  EnetLink *self = create(&address, peer_capacity);
  if (!self) {
    if (errno == EADDRINUSE)
      error_write(error, "UDP port %d is already in use; choose another with --port", *port);
    else
      error_write(error, "cannot listen on %s:%d: %s", bind[0] ? bind : "0.0.0.0", *port,
                  strerror(errno));
    return NULL;
  }
  enet_socket_set_option(self->host->socket, ENET_SOCKOPT_RCVBUF, SOCKET_BUFFER_BYTES);
  enet_socket_set_option(self->host->socket, ENET_SOCKOPT_SNDBUF, SOCKET_BUFFER_BYTES);
  self->host->intercept = intercept;
  *port = self->host->address.port;
  return &self->link;
}

Link *enet_link_client(const Address *address, Error *error) {
  ENetAddress server = {.port = (enet_uint16)address->port};
  if (enet_address_set_host(&server, address->host) != 0) {
    error_write(error, "cannot find the server '%s': no IPv4 address has that name", address->host);
    return NULL;
  }
  EnetLink *self = create(NULL, 1);
  if (!self) {
    error_write(error, "cannot open a socket: %s", strerror(errno));
    return NULL;
  }
  self->server = server;
  return &self->link;
}
