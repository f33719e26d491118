#include "server/room/inbox.h"

#include <string.h>

enum {
  DISCARDED = -1,
  KEPT_BYTES = 4096, // A buffer that a burst made longer than this is freed.
};

typedef struct Header {
  int32_t member;
  uint32_t size;
} Header;

void inbox_add(Inbox *inbox, int member, const uint8_t *bytes, size_t size) {
  encoder_append(&inbox->bytes, &(Header){member, (uint32_t)size}, sizeof(Header));
  encoder_append(&inbox->bytes, bytes, size);
}

void inbox_mark_early(Inbox *inbox) {
  inbox->early_size = inbox->bytes.size;
}

bool inbox_next(Inbox *inbox, IncomingMessage *message) {
  while (inbox->read_offset < inbox->bytes.size) {
    const uint8_t *at = inbox->bytes.bytes + inbox->read_offset;
    Header header;
    memcpy(&header, at, sizeof header);
    inbox->read_offset += sizeof header + header.size;
    *message = (IncomingMessage){header.member, at + sizeof header, header.size,
                                 inbox->read_offset <= inbox->early_size};
    if (header.member != DISCARDED)
      return true;
  }

  inbox->read_offset = inbox->early_size = inbox->bytes.size = 0;
  if (inbox->bytes.capacity > KEPT_BYTES)
    encoder_release(&inbox->bytes);
  return false;
}

void inbox_discard(Inbox *inbox, int member) {
  Header header;
  for (size_t at = inbox->read_offset; at < inbox->bytes.size; at += sizeof header + header.size) {
    memcpy(&header, inbox->bytes.bytes + at, sizeof header);
    if (header.member == member)
      memcpy(inbox->bytes.bytes + at, &(Header){DISCARDED, header.size}, sizeof header);
  }
}

void inbox_release(Inbox *inbox) {
  encoder_release(&inbox->bytes);
}
