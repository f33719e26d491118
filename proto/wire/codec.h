// The buffers that messages are written to and read from. Both are made once and reused, so a
// running game does not allocate for them. docs/protocol.md gives the bytes.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "common/base/error.h"
#include "proto/wire/message_list.h"

enum {
  PROTOCOL_VERSION = 1,
  MESSAGE_MAX_UNRELIABLE = 1140,      // With its headers, one datagram of under 1,200 bytes.
  MESSAGE_MAX_FROM_CLIENT = 64 << 10, // An edit.
  MESSAGE_MAX_FROM_SERVER = 16 << 20, // A level.
};

// A view of bytes that something else owns.
typedef struct Bytes {
  const void *at;
  size_t size;
} Bytes;

// Holds the last message that was encoded. A zeroed Encoder is ready.
typedef struct Encoder {
  uint8_t *bytes;
  size_t size;
  int capacity;
} Encoder;

void encoder_append(Encoder *encoder, const void *bytes, size_t size);
void encoder_release(Encoder *encoder);

static inline Bytes encoder_bytes(const Encoder *encoder) {
  return (Bytes){encoder->bytes, encoder->size};
}

// Holds the last message that was opened, which points into that message's bytes.
typedef struct Decoder Decoder;

Decoder *decoder_create(void);
void decoder_destroy(Decoder *decoder);

// Checks that the bytes are one well-formed message, and returns its type; 0 if they are not.
// A type that this build does not know is not an error.
int decoder_open(Decoder *decoder, const uint8_t *bytes, size_t size, Error *error);
// The type that a message begins with, without reading the rest; or 0.
int message_peek_type(const uint8_t *bytes, size_t size);
