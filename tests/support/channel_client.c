#include "tests/support/channel_client.h"

#include <openssl/ssl.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/os/sockets.h"
#include "proto/link/frames.h"
#include "proto/web/channels.h"
#include "proto/web/dtls.h"

typedef struct ChannelClient {
  Link link;
  int socket;
  UdpPath path;
  Dtls dtls;
  Channels *channels;
  bool is_open, has_ended;
  FrameQueue unsent; // Pieces of the reliable stream.
  uint8_t message[STREAM_PIECE_BYTES];
} ChannelClient;

static DtlsContext *context;

static void send_datagram(void *client, const uint8_t *bytes, size_t size) {
  ChannelClient *self = client;
  socket_send(self->socket, bytes, size, &self->path);
}

static void send_packet(void *client, const uint8_t *bytes, size_t size) {
  dtls_write(&((ChannelClient *)client)->dtls, bytes, size);
}

void channel_client_send_raw(Link *link, const uint8_t *bytes, size_t size) {
  if (((ChannelClient *)link)->channels)
    send_packet(link, bytes, size);
}

static void read_dtls(ChannelClient *self) {
  uint8_t packet[2 * DTLS_DATAGRAM_BYTES];
  int size;
  do {
    size = dtls_read(&self->dtls, packet, sizeof packet);
    if (!self->channels && dtls_is_open(&self->dtls))
      self->channels = channels_open(send_packet, self);
    if (size > 0)
      channels_feed(self->channels, packet, (size_t)size);
  } while (size > 0);
  self->has_ended |= size < 0;
}

static void pump(Link *link, int64_t now_us) {
  ChannelClient *self = (ChannelClient *)link;
  uint8_t bytes[1500];
  UdpPath from;
  channels_run_timers(now_us);
  if (!self->dtls.ssl)
    return;
  dtls_resend_if_due(&self->dtls);
  for (int size; (size = socket_receive(self->socket, bytes, sizeof bytes, &from)) > 0;) {
    dtls_feed(&self->dtls, bytes, (size_t)size);
    read_dtls(self);
  }
}

static bool send_piece(void *channels, const uint8_t *bytes, size_t size) {
  return channels_write(channels, DELIVER_RELIABLY, bytes, size);
}

static void flush(Link *link) {
  ChannelClient *self = (ChannelClient *)link;
  while (self->is_open && frames_take_piece(&self->unsent, send_piece, self->channels))
    continue;
}

static void close_peer(Link *link, int peer) {
  (void)peer;
  ChannelClient *self = (ChannelClient *)link;
  flush(link);
  channels_close(self->channels);
  if (self->dtls.ssl)
    socket_close(self->socket);
  self->socket = -1;
  dtls_end(&self->dtls);
  frames_release(&self->unsent);
  self->channels = NULL;
  self->is_open = self->has_ended = false;
}

static bool next(Link *link, LinkEvent *event) {
  ChannelClient *self = (ChannelClient *)link;
  *event = (LinkEvent){.type = LINK_OPENED};
  if (!self->is_open && self->channels && channels_status(self->channels).is_open)
    return self->is_open = true;
  int size = self->is_open ? channels_read(self->channels, &event->delivery, self->message,
                                           sizeof self->message)
                           : 0;
  if (size > 0) {
    *event = (LinkEvent){LINK_MESSAGE, 0, event->delivery, self->message, (size_t)size, 0};
    return true;
  }
  if (size == 0 && !self->has_ended)
    return false;
  close_peer(link, 0);
  event->type = LINK_CLOSED;
  return true;
}

static void send_message(Link *link, int peer, Delivery delivery, const uint8_t *bytes,
                         size_t size) {
  (void)peer;
  ChannelClient *self = (ChannelClient *)link;
  if (delivery == DELIVER_RELIABLY)
    frames_feed(&self->unsent, bytes, size);
  else if (self->is_open)
    channels_write(self->channels, delivery, bytes, size);
}

static void dial(Link *link) {
  ChannelClient *self = (ChannelClient *)link;
  Error error;
  close_peer(link, 0);
  self->socket = socket_listen_udp(self->path.remote_ip, 0, &error);
  dtls_begin(&self->dtls, context);
  SSL_set_connect_state(self->dtls.ssl);
  read_dtls(self);
}

static void destroy(Link *link) {
  close_peer(link, 0);
  free(link);
}

Link *channel_client_create(uint32_t ip, uint16_t port) {
  static const LinkType type = {pump, next, send_message, flush, close_peer, dial, destroy, NULL};
  Error error;
  if (!context) {
    context = dtls_context_create(&error);
    channels_start_library();
  }
  ChannelClient *self = memory_alloc(1, sizeof *self);
  self->link = (Link){.type = &type, .peer_capacity = 1};
  self->path = (UdpPath){.remote_ip = ip, .remote_port = port};
  self->dtls = (Dtls){.send = send_datagram, .send_context = self};
  return &self->link;
}
