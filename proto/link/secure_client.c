// A client's end of a secure link.
#include <errno.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/os/name_lookup.h"
#include "proto/link/noise.h"
#include "proto/link/packet_filter.h"
#include "proto/link/secure_link.h"
#include "proto/link/transport.h"
#include "proto/link/trust.h"

enum { LOOPBACK_NETWORK = 127, GREETING_RETRY_MS = 40 };

typedef enum Stage { STAGE_IDLE, STAGE_GREETING, STAGE_OPEN } Stage;

typedef struct ClientLink {
  Transport transport;
  ServerCheck check;
  ENetAddress server;
  Stage stage;
  Handshake handshake;
  Cipher cipher;
} ClientLink;

static int intercept(ENetHost *host, ENetEvent *event) {
  (void)event;
  return !packet_filter_accepts(host, CLIENT_MAX_EARLY);
}

// ENet keeps a message that came in fragments at the head of this list until it is whole.
static void measure_download(Transport *transport) {
  const ENetPeer *server = transport->host->peers;
  Link *link = &transport->link;
  link->download_bytes = link->downloaded_bytes = 0;
  if (server->channelCount < CHANNEL_COUNT)
    return;
  ENetList *waiting = &server->channels[DELIVER_RELIABLY].incomingReliableCommands;
  const ENetIncomingCommand *first = enet_list_front(waiting);
  if (enet_list_empty(waiting) || first->fragmentCount == 0)
    return;
  link->download_bytes = first->packet->dataLength;
  link->downloaded_bytes =
      (size_t)((uint64_t)link->download_bytes * (first->fragmentCount - first->fragmentsRemaining) /
               first->fragmentCount);
}

static void pump(Link *link, int64_t now_us) {
  (void)now_us;
  transport_pump((Transport *)link);
  measure_download((Transport *)link);
}

static void hang_up(ClientLink *self) {
  self->stage = STAGE_IDLE;
  enet_peer_disconnect_now(self->transport.host->peers, REJECT_NONE);
}

// True if it made an event.
static bool take_packet(ClientLink *self, const ENetEvent *found, LinkEvent *event) {
  if (self->stage == STAGE_OPEN && transport_unseal(&self->cipher, found, event))
    return true;
  if (found->channelID != DELIVER_RELIABLY || self->stage == STAGE_IDLE)
    return false;
  uint8_t key[KEY_BYTES];
  bool opened = self->stage == STAGE_GREETING &&
                noise_take_answer(&self->handshake, found->packet->data, found->packet->dataLength,
                                  key, &self->cipher) &&
                server_check_key(&self->check, &self->transport.link, key);
  if (opened)
    self->stage = STAGE_OPEN;
  else
    hang_up(self);
  *event = opened ? cipher_opened_event(&self->cipher, 0, ENET_NET_TO_HOST_32(self->server.host))
                  : (LinkEvent){.type = LINK_CLOSED};
  return true;
}

static bool next(Link *link, LinkEvent *event) {
  ClientLink *self = (ClientLink *)link;
  ENetEvent found;
  while (transport_next(&self->transport, &found)) {
    if (found.type == ENET_EVENT_TYPE_CONNECT) {
      uint8_t greeting[NOISE_GREETING_BYTES];
      noise_greet(&self->handshake, greeting);
      // The server's ENet drops what comes in the same tick as the connection. Until the first
      // acknowledgement replaces this guess, it would be sent again only after 500 ms.
      found.peer->roundTripTime = GREETING_RETRY_MS;
      transport_send_handshake(found.peer, greeting, sizeof greeting);
      self->stage = STAGE_GREETING;
    } else if (found.type == ENET_EVENT_TYPE_DISCONNECT) {
      server_check_rejection(&self->check, link, (RejectReason)found.data);
      self->stage = STAGE_IDLE;
      *event = (LinkEvent){.type = LINK_CLOSED};
      return true;
    } else if (take_packet(self, &found, event)) {
      return true;
    }
  }
  return false;
}

static void send_message(Link *link, int peer, Delivery delivery, const uint8_t *bytes,
                         size_t size) {
  ClientLink *self = (ClientLink *)link;
  if (self->stage == STAGE_OPEN)
    transport_send(&self->transport.host->peers[peer], &self->cipher, NULL, delivery, bytes, size);
}

static void close_peer(Link *link, int peer) {
  enet_peer_disconnect_later(&((Transport *)link)->host->peers[peer], REJECT_NONE);
}

static void dial(Link *link) {
  ClientLink *self = (ClientLink *)link;
  hang_up(self);
  link->failure = NULL;
  enet_host_connect(self->transport.host, &self->server, CHANNEL_COUNT, 0);
}

static void destroy(Link *link) {
  transport_close((Transport *)link);
  sodium_memzero(link, sizeof(ClientLink));
  free(link);
}

Link *secure_link_client_at(const Address *address, uint32_t ip, Error *error) {
  static const LinkType type = {pump,       next, send_message, transport_flush,
                                close_peer, dial, destroy,      transport_round_trip_ms};
  ENetAddress server = {.host = ENET_HOST_TO_NET_32(ip), .port = (enet_uint16)address->port};
  ClientLink *self = memory_alloc(1, sizeof *self);
  if (!transport_open(&self->transport, &type, NULL, 1)) {
    error_write(error, "cannot open a socket: %s", strerror(errno));
    free(self);
    return NULL;
  }
  self->transport.host->intercept = intercept;
  self->check = (ServerCheck){.address = *address, .remembers = ip >> 24 != LOOPBACK_NETWORK};
  self->server = server;
  return &self->transport.link;
}

Link *secure_link_client(const Address *address, Error *error) {
  uint32_t ip;
  if (name_lookup_now(address->host, &ip))
    return secure_link_client_at(address, ip, error);
  address_describe_unknown(address, error);
  return NULL;
}
