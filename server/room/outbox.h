// The messages that a room wants sent. A room never touches a link: after each call into a room,
// the host sends what is here. All of a host's rooms share one outbox.
#pragma once

#include "proto/link/link.h"
#include "proto/wire/codec.h"

typedef struct OutgoingMessage {
  int peer;
  Delivery delivery;
  size_t offset; // Into the outbox's bytes.
  size_t size;
} OutgoingMessage;

// A zeroed Outbox is an empty one.
typedef struct Outbox {
  Encoder bytes;
  OutgoingMessage *messages;
  int count, capacity;
} Outbox;

void outbox_add(Outbox *outbox, int peer, Delivery delivery, const Encoder *message);
// Addresses the last message to another peer too, without copying its bytes.
void outbox_repeat(Outbox *outbox, int peer);

void outbox_send(Outbox *outbox, Link *link); // It is empty afterwards.
void outbox_release(Outbox *outbox);
