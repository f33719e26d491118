// The messages that a room's members have sent since its last tick, still encoded. Reading them in
// the tick means that a room's memory is fetched once a tick, and not once for each packet.
#pragma once

#include "proto/wire/codec.h"

// A zeroed Inbox is an empty one.
typedef struct Inbox {
  Encoder bytes; // For each message, a header and then the message.
  size_t read_offset;
  size_t early_size; // The bytes that were here when the room put off its tick.
} Inbox;

typedef struct IncomingMessage {
  int member;
  const uint8_t *bytes; // Valid until the inbox is next called.
  size_t size;
  bool came_early;
} IncomingMessage;

void inbox_add(Inbox *inbox, int member, const uint8_t *bytes, size_t size);
void inbox_mark_early(Inbox *inbox);                     // Marks every message that it now holds.
bool inbox_next(Inbox *inbox, IncomingMessage *message); // Oldest first. False if there is none.
void inbox_discard(Inbox *inbox, int member);            // Drops one member's unread messages.
void inbox_release(Inbox *inbox);
