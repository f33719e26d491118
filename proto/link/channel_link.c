#include "proto/link/channel_link.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "proto/link/frames.h"
#include "proto/link/noise.h"
#include "proto/link/trust.h"

enum {
  EXTRA_DIAL_SECONDS = 9, // ICE, DTLS and SCTP each have a handshake, and may lose part of it.
};

typedef enum Stage { STAGE_IDLE, STAGE_GREETING, STAGE_OPEN } Stage;

typedef struct ChannelLink {
  Link link;
  Link *channels;
  ServerCheck check;
  Stage stage;
  Handshake handshake;
  Cipher cipher;
  FrameQueue in, out;
  uint8_t unreliable[SEALED_MAX_BYTES]; // The last event's.
} ChannelLink;

static void pump(Link *link, int64_t now_us) {
  ChannelLink *self = (ChannelLink *)link;
  link_pump(self->channels, now_us);
  link->bytes_in = self->channels->bytes_in;
  link->bytes_out = self->channels->bytes_out;
  link->download_bytes = frames_next_size(&self->in);
  link->downloaded_bytes = link->download_bytes ? frames_waiting(&self->in) : 0;
}

static bool send_piece(void *channels, const uint8_t *bytes, size_t size) {
  link_send(channels, 0, DELIVER_RELIABLY, bytes, size);
  return true;
}

static void flush(Link *link) {
  ChannelLink *self = (ChannelLink *)link;
  while (frames_take_piece(&self->out, send_piece, self->channels))
    continue;
  link_flush(self->channels);
}

static void reset(ChannelLink *self) {
  self->stage = STAGE_IDLE;
  frames_release(&self->in);
  frames_release(&self->out);
}

// hang_up, unseal, take_frame and take_event each return whether they filled in `event`.
static bool hang_up(ChannelLink *self, LinkEvent *event) {
  reset(self);
  link_close(self->channels, 0);
  *event = (LinkEvent){.type = LINK_CLOSED};
  return true;
}

static bool unseal(ChannelLink *self, Delivery delivery, uint8_t *sealed, size_t size,
                   LinkEvent *event) {
  const uint8_t *bytes = cipher_open(&self->cipher, delivery, sealed, size);
  *event = (LinkEvent){LINK_MESSAGE, 0, delivery, bytes, size - cipher_overhead(delivery), 0};
  return bytes != NULL;
}

// The first frame is the answer to the handshake, or one byte that says why there is none.
static bool take_frame(ChannelLink *self, LinkEvent *event) {
  if (frames_next_size(&self->in) > MESSAGE_MAX_FROM_SERVER + TAG_BYTES)
    return hang_up(self, event);
  size_t size;
  uint8_t *frame = frames_next(&self->in, &size);
  if (!frame)
    return false;
  if (self->stage == STAGE_OPEN)
    return unseal(self, DELIVER_RELIABLY, frame, size, event) || hang_up(self, event);

  uint8_t key[KEY_BYTES];
  if (size == 1)
    server_check_rejection(&self->check, &self->link, (RejectReason)frame[0]);
  if (!noise_take_answer(&self->handshake, frame, size, key, &self->cipher) ||
      !server_check_key(&self->check, &self->link, key))
    return hang_up(self, event);
  self->stage = STAGE_OPEN;
  *event = cipher_opened_event(&self->cipher, 0, 0);
  return true;
}

static bool take_event(ChannelLink *self, const LinkEvent *found, LinkEvent *event) {
  if (found->type == LINK_OPENED) {
    noise_greet(&self->handshake, frames_add(&self->out, NOISE_GREETING_BYTES));
    self->stage = STAGE_GREETING;
    flush(&self->link);
  } else if (found->type == LINK_CLOSED) {
    if (self->channels->failure)
      self->link.failure = self->channels->failure;
    return hang_up(self, event);
  } else if (found->delivery == DELIVER_RELIABLY && self->stage != STAGE_IDLE) {
    frames_feed(&self->in, found->bytes, found->size);
  } else if (self->stage == STAGE_OPEN && found->size <= SEALED_MAX_BYTES) {
    memcpy(self->unreliable, found->bytes, found->size);
    return unseal(self, DELIVER_UNRELIABLY, self->unreliable, found->size, event);
  }
  return false;
}

static bool next(Link *link, LinkEvent *event) {
  ChannelLink *self = (ChannelLink *)link;
  LinkEvent found;
  while (!take_frame(self, event)) {
    if (!link_next(self->channels, &found))
      return false;
    if (take_event(self, &found, event))
      break;
  }
  return true;
}

static void send_message(Link *link, int peer, Delivery delivery, const uint8_t *bytes,
                         size_t size) {
  ChannelLink *self = (ChannelLink *)link;
  uint8_t sealed[SEALED_MAX_BYTES];
  if (self->stage != STAGE_OPEN)
    return;
  if (delivery == DELIVER_RELIABLY)
    cipher_seal(&self->cipher, delivery, bytes, size, frames_add(&self->out, size + TAG_BYTES));
  else if (size <= MESSAGE_MAX_UNRELIABLE &&
           cipher_seal(&self->cipher, delivery, bytes, size, sealed))
    link_send(self->channels, peer, delivery, sealed, size + cipher_overhead(delivery));
}

static void close_peer(Link *link, int peer) {
  flush(link);
  link_close(((ChannelLink *)link)->channels, peer);
}

static void dial(Link *link) {
  reset((ChannelLink *)link);
  link->failure = NULL;
  link_dial(((ChannelLink *)link)->channels);
}

static void destroy(Link *link) {
  ChannelLink *self = (ChannelLink *)link;
  reset(self);
  link_destroy(self->channels);
  sodium_memzero(self, sizeof *self);
  free(self);
}

Link *channel_link_wrap(Link *channels, const Address *address) {
  static const LinkType type = {pump, next, send_message, flush, close_peer, dial, destroy, NULL};
  ChannelLink *self = memory_alloc(1, sizeof *self);
  self->link = (Link){.type = &type, .peer_capacity = 1, .extra_dial_seconds = EXTRA_DIAL_SECONDS};
  self->channels = channels;
  self->check = (ServerCheck){.address = *address, .remembers = true};
  return &self->link;
}
