#include "server/room/outbox.h"

#include <assert.h>
#include <stdlib.h>

#include "common/base/memory.h"

enum { KEPT_BYTES = 1 << 20 }; // A buffer that a large level made longer than this is freed.

static void append(Outbox *outbox, OutgoingMessage message) {
  if (outbox->count == outbox->capacity)
    outbox->messages =
        memory_reserve(outbox->messages, &outbox->capacity, outbox->count + 1, sizeof message);
  outbox->messages[outbox->count++] = message;
}

void outbox_add(Outbox *outbox, int peer, Delivery delivery, const Encoder *message) {
  append(outbox, (OutgoingMessage){peer, delivery, outbox->bytes.size, message->size});
  encoder_append(&outbox->bytes, message->bytes, message->size);
}

void outbox_repeat(Outbox *outbox, int peer) {
  assert(outbox->count > 0);
  OutgoingMessage message = outbox->messages[outbox->count - 1];
  message.peer = peer;
  append(outbox, message);
}

void outbox_send(Outbox *outbox, Link *link) {
  for (int i = 0; i < outbox->count; i++) {
    const OutgoingMessage *message = &outbox->messages[i];
    link_send(link, message->peer, message->delivery, outbox->bytes.bytes + message->offset,
              message->size);
  }

  outbox->count = 0;
  outbox->bytes.size = 0;
  if (outbox->bytes.capacity > KEPT_BYTES)
    encoder_release(&outbox->bytes);
}

void outbox_release(Outbox *outbox) {
  encoder_release(&outbox->bytes);
  free(outbox->messages);
  *outbox = (Outbox){0};
}
