// Writing messages: the Encoder of codec.h, and the start of a message for pack.h.
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "proto/wire/pack.h"

void encoder_release(Encoder *encoder) {
  free(encoder->bytes);
  *encoder = (Encoder){0};
}

void encoder_append(Encoder *encoder, const void *bytes, size_t size) {
  if (size == 0)
    return;
  if (encoder->size + size > (size_t)encoder->capacity)
    encoder->bytes = memory_reserve(encoder->bytes, &encoder->capacity,
                                    (int)(encoder->size + size) + MESSAGE_MAX_UNRELIABLE, 1);
  memcpy(encoder->bytes + encoder->size, bytes, size);
  encoder->size += size;
}

// msgpack-c hands over each number by itself, and most take one to three bytes. Those are copied as
// first, middle and last, which is quicker than a call to memcpy.
static int append(void *context, const char *bytes, size_t size) {
  Encoder *encoder = context;
  if (size == 0 || size > 3 || encoder->size + size > (size_t)encoder->capacity) {
    encoder_append(encoder, bytes, size);
    return 0;
  }
  uint8_t *end = encoder->bytes + encoder->size;
  encoder->size += size;
  end[0] = (uint8_t)bytes[0];
  end[size / 2] = (uint8_t)bytes[size / 2];
  end[size - 1] = (uint8_t)bytes[size - 1];
  return 0;
}

Packer pack_message(Encoder *encoder, MessageType type, int count) {
  Packer packer;
  msgpack_packer_init(&packer, encoder, append);
  encoder->size = 0;
  msgpack_pack_array(&packer, (size_t)count + 1);
  msgpack_pack_int(&packer, (int)type);
  return packer;
}

void pack_bytes(Packer *packer, Bytes bytes) {
  msgpack_pack_bin(packer, bytes.size);
  if (bytes.size > 0)
    msgpack_pack_bin_body(packer, bytes.at, bytes.size);
}
