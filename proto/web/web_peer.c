#include "proto/web/web_peer.h"

#include <sodium.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/base/tick.h"

enum {
  OPENING_SECONDS = 12,
  SILENT_SECONDS = 20,
  CLOSING_SECONDS = 3,
  BACKLOG_BYTES = 1 << 20, // Besides two of its longest message, as over ENet.
  FRAME_MAX_BYTES = 2 * MESSAGE_MAX_FROM_CLIENT, // So that the host can say what was wrong.
  MESSAGE_COST_BYTES = 512,
};

// Packets past the first rate are dropped. Messages past the second, which is twice the host's own,
// end the connection.
static const Rate PACKET_RATE = {2000, MICROSECONDS, 2000};
static const Rate MESSAGE_RATE = {480, MICROSECONDS, 2000};

static void set_stage(WebPeer *peer, WebStage stage, int seconds) {
  if (peer->stage == WEB_OPEN && stage != WEB_OPEN)
    peer->owner->report(peer->owner->context,
                        &(LinkEvent){.type = LINK_CLOSED, .peer = peer->number});
  peer->stage = stage;
  peer->deadline_us = peer->owner->now_us + seconds * MICROSECONDS;
}

static void drop(WebPeer *peer) {
  set_stage(peer, WEB_DEAD, 0);
}

static void send_datagram(void *context, const uint8_t *bytes, size_t size) {
  WebPeer *peer = context;
  peer->owner->bytes_out += size + DATAGRAM_OVERHEAD;
  socket_send(peer->owner->socket, bytes, size, &peer->path);
}

static void send_packet(void *peer, const uint8_t *bytes, size_t size) {
  dtls_write(&((WebPeer *)peer)->dtls, bytes, size);
}

static bool send_piece(void *channels, const uint8_t *bytes, size_t size) {
  return channels_write(channels, DELIVER_RELIABLY, bytes, size);
}

void web_peer_flush(WebPeer *peer) {
  while (peer->stage != WEB_DEAD && frames_take_piece(&peer->out, send_piece, peer->channels))
    continue;
  if (frames_waiting(&peer->out) == 0)
    peer->longest_out = 0;
}

void web_peer_close(WebPeer *peer) {
  if (peer->stage < WEB_CLOSING)
    set_stage(peer, WEB_CLOSING, CLOSING_SECONDS);
}

static void answer_greeting(WebPeer *peer, const uint8_t *greeting, size_t size) {
  WebOwner *owner = peer->owner;
  Handshake handshake;
  RejectReason why = owner->check_capacity(owner->context, peer);
  if (why != REJECT_NONE) {
    *frames_add(&peer->out, 1) = (uint8_t)why;
    web_peer_close(peer);
  } else if (noise_take_greeting(&handshake, greeting, size) &&
             noise_answer(&handshake, &owner->key, frames_add(&peer->out, NOISE_ANSWER_BYTES),
                          &peer->cipher)) {
    LinkEvent opened = cipher_opened_event(&peer->cipher, peer->number, peer->path.remote_ip);
    owner->report(owner->context, &opened);
    set_stage(peer, WEB_OPEN, SILENT_SECONDS);
  } else {
    drop(peer);
  }
}

static void take_sealed(WebPeer *peer, Delivery delivery, uint8_t *sealed, size_t size) {
  WebOwner *owner = peer->owner;
  const uint8_t *bytes = cipher_open(&peer->cipher, delivery, sealed, size);
  if (!bytes && delivery == DELIVER_UNRELIABLY)
    return;
  LinkEvent event = {
      LINK_MESSAGE, peer->number, delivery, bytes, size - cipher_overhead(delivery), 0};
  if (bytes &&
      rate_limiter_try(&peer->messages, MESSAGE_RATE, owner->now_us,
                       1 + (int64_t)(size / MESSAGE_COST_BYTES)) &&
      owner->report(owner->context, &event))
    set_stage(peer, WEB_OPEN, SILENT_SECONDS);
  else
    drop(peer);
}

static void take_frames(WebPeer *peer) {
  size_t size;
  for (uint8_t *frame; peer->stage < WEB_CLOSING;) {
    if (frames_next_size(&peer->in) > FRAME_MAX_BYTES)
      drop(peer);
    else if (!(frame = frames_next(&peer->in, &size)))
      return;
    else if (peer->stage == WEB_OPEN)
      take_sealed(peer, DELIVER_RELIABLY, frame, size);
    else
      answer_greeting(peer, frame, size);
  }
}

static void read_channels(WebPeer *peer) {
  uint8_t bytes[STREAM_PIECE_BYTES];
  Delivery delivery;
  int size;
  while ((size = channels_read(peer->channels, &delivery, bytes, sizeof bytes)) > 0) {
    if (delivery == DELIVER_RELIABLY && peer->stage < WEB_CLOSING) {
      frames_feed(&peer->in, bytes, (size_t)size);
      take_frames(peer);
    } else if (peer->stage == WEB_OPEN) {
      take_sealed(peer, delivery, bytes, (size_t)size);
    }
  }
  if (size < 0)
    drop(peer);
}

static void read_dtls(WebPeer *peer) {
  uint8_t packet[2 * DTLS_DATAGRAM_BYTES];
  for (int size = 1; size > 0 && peer->stage != WEB_DEAD;) {
    size = dtls_read(&peer->dtls, packet, sizeof packet);
    bool is_open = size >= 0 && dtls_is_open(&peer->dtls);
    if (is_open && !peer->channels)
      peer->channels = channels_open(send_packet, peer);
    if (size < 0 || (is_open && !peer->channels)) {
      drop(peer);
    } else if (size > 0 && peer->channels) {
      channels_feed(peer->channels, packet, (size_t)size);
      read_channels(peer);
    }
  }
  web_peer_flush(peer);
}

WebPeer *web_peer_create(WebOwner *owner, int number, UdpPath path, Dtls *proved) {
  WebPeer *peer = memory_alloc(1, sizeof *peer);
  *peer = (WebPeer){.owner = owner, .number = number, .path = path};
  dtls_move(&peer->dtls, proved);
  peer->dtls.send = send_datagram;
  peer->dtls.send_context = peer;
  set_stage(peer, WEB_OPENING, OPENING_SECONDS);
  read_dtls(peer);
  return peer;
}

void web_peer_destroy(WebPeer *peer) {
  drop(peer);
  channels_close(peer->channels);
  dtls_end(&peer->dtls);
  frames_release(&peer->in);
  frames_release(&peer->out);
  sodium_memzero(peer, sizeof *peer);
  free(peer);
}

void web_peer_receive(WebPeer *peer, const uint8_t *datagram, size_t size) {
  if (peer->stage == WEB_DEAD ||
      !rate_limiter_try(&peer->packets, PACKET_RATE, peer->owner->now_us, 1))
    return;
  dtls_feed(&peer->dtls, datagram, size);
  read_dtls(peer);
}

// An unreliable message that could not leave at once would only arrive stale.
void web_peer_send(WebPeer *peer, Delivery delivery, const uint8_t *bytes, size_t size) {
  uint8_t sealed[SEALED_MAX_BYTES];
  if (peer->stage != WEB_OPEN)
    return;
  if (delivery == DELIVER_UNRELIABLY) {
    web_peer_flush(peer);
    if (frames_waiting(&peer->out) == 0 && size <= MESSAGE_MAX_UNRELIABLE &&
        cipher_seal(&peer->cipher, delivery, bytes, size, sealed))
      channels_write(peer->channels, delivery, sealed, size + cipher_overhead(delivery));
  } else if (frames_waiting(&peer->out) > BACKLOG_BYTES + 2 * peer->longest_out) {
    drop(peer);
  } else {
    if (size > peer->longest_out)
      peer->longest_out = size;
    cipher_seal(&peer->cipher, delivery, bytes, size, frames_add(&peer->out, size + TAG_BYTES));
  }
}

void web_peer_check_timers(WebPeer *peer) {
  bool has_said_all = peer->stage == WEB_CLOSING && frames_waiting(&peer->out) == 0 &&
                      (!peer->channels || channels_status(peer->channels).is_drained);
  if (has_said_all || peer->owner->now_us > peer->deadline_us)
    drop(peer);
  else if (!peer->channels)
    dtls_resend_if_due(&peer->dtls);
  else
    web_peer_flush(peer);
}
