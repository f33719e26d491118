#include "proto/link/impaired_link.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/base/rng.h"
#include "proto/link/delay_queue.h"

enum { RESENDS_MAX = 20, RESEND_MARGIN_MS = 50 };

typedef struct Direction {
  DelayQueue queue;
  int64_t last_reliable_us;
} Direction;

typedef struct ImpairedLink {
  Link link;
  Link *inner;
  const Impairment *impairment;
  Rng rng;
  int64_t now_us;
  Direction in, out;
} ImpairedLink;

static void delay(ImpairedLink *self, Direction *direction, const LinkEvent *event) {
  const Impairment *impairment = self->impairment;
  double loss = impairment->loss_percent / 100;
  double delay_ms =
      real_max(impairment->rtt_ms / 2 + rng_between(&self->rng, -1, 1) * impairment->jitter_ms, 0);
  if (event->delivery == DELIVER_UNRELIABLY) {
    if (!impairment->cut && !rng_chance(&self->rng, loss))
      delay_queue_add(&direction->queue, event, self->now_us + (int64_t)(delay_ms * 1000));
    return;
  }
  for (int resends = 0; resends < RESENDS_MAX && rng_chance(&self->rng, loss); resends++)
    delay_ms += impairment->rtt_ms + RESEND_MARGIN_MS;
  int64_t due_us = self->now_us + (int64_t)(delay_ms * 1000);
  if (due_us > direction->last_reliable_us)
    direction->last_reliable_us = due_us;
  delay_queue_add(&direction->queue, event, direction->last_reliable_us);
}

static bool is_blocked(const ImpairedLink *self) {
  return self->impairment->cut || self->impairment->stalled;
}

static void release(ImpairedLink *self, int64_t until_us) {
  LinkEvent event;
  while (!is_blocked(self) && delay_queue_take(&self->out.queue, until_us, &event)) {
    if (event.type == LINK_CLOSED)
      link_close(self->inner, 0);
    else
      link_send(self->inner, 0, event.delivery, event.bytes, event.size);
  }
  link_flush(self->inner);
  self->link.bytes_in = self->inner->bytes_in;
  self->link.bytes_out = self->inner->bytes_out;
}

static void flush(Link *link) {
  release((ImpairedLink *)link, ((ImpairedLink *)link)->now_us);
}

static void pump(Link *link, int64_t now_us) {
  ImpairedLink *self = (ImpairedLink *)link;
  self->now_us = now_us;
  link_pump(self->inner, now_us);
  LinkEvent event;
  while (link_next(self->inner, &event))
    delay(self, &self->in, &event);
  link->warning = self->inner->warning;
  link->failure = self->inner->failure;
  link->server_key = self->inner->server_key;
  link->download_bytes = self->inner->download_bytes;
  link->downloaded_bytes = self->inner->downloaded_bytes;
}

static bool next(Link *link, LinkEvent *event) {
  ImpairedLink *self = (ImpairedLink *)link;
  return !is_blocked(self) && delay_queue_take(&self->in.queue, self->now_us, event);
}

static void send_message(Link *link, int peer, Delivery delivery, const uint8_t *bytes,
                         size_t size) {
  ImpairedLink *self = (ImpairedLink *)link;
  delay(self, &self->out, &(LinkEvent){LINK_MESSAGE, peer, delivery, bytes, size, 0});
}

static void close_peer(Link *link, int peer) {
  ImpairedLink *self = (ImpairedLink *)link;
  delay(self, &self->out, &(LinkEvent){.type = LINK_CLOSED, .peer = peer});
}

static void forget(ImpairedLink *self) {
  delay_queue_clear(&self->in.queue);
  delay_queue_clear(&self->out.queue);
}

static void dial(Link *link) {
  forget((ImpairedLink *)link);
  link_dial(((ImpairedLink *)link)->inner);
}

static void destroy(Link *link) {
  ImpairedLink *self = (ImpairedLink *)link;
  release(self, INT64_MAX); // A goodbye that is on its way still arrives.
  forget(self);
  link_destroy(self->inner);
  free(self);
}

Link *impaired_link_wrap(Link *inner, const Impairment *impairment, uint64_t seed) {
  static const LinkType type = {pump, next, send_message, flush, close_peer, dial, destroy, NULL};
  ImpairedLink *self = memory_alloc(1, sizeof *self);
  *self = (ImpairedLink){.link = {.type = &type, .peer_capacity = 1},
                         .inner = inner,
                         .impairment = impairment,
                         .rng = {seed}};
  return &self->link;
}
