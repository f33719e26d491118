// The models that travel with a published level. Its maker's game converts them to this small form,
// so that neither the server nor another player ever reads a stranger's glTF file. It is only
// arrays of whole numbers, every one of which is safe to draw once the pack has been decoded.
#pragma once

#include "common/base/text.h"
#include "common/base/vec.h"
#include "proto/wire/codec.h"

// The limits are for all of a level's models together.
enum {
  PACK_MAX_MODELS = 16,
  PACK_MAX_TRIANGLES = 20000,
  PACK_MAX_VERTICES = 3 * PACK_MAX_TRIANGLES,
  PACK_MAX_PICTURES = 8,
  PACK_PICTURE_PIXELS = 128,
  PACK_PICTURE_BYTES = PACK_PICTURE_PIXELS * PACK_PICTURE_PIXELS * 4, // RGBA.
  PACK_MAX_BYTES = 2 << 20,
  PACK_UV_STEPS = 512, // In one unit.
};

// Each pair of bytes is a number from 0 to 65535, with its low byte first.
typedef struct PackedVertex {
  uint8_t position[3][2]; // Across the model's bounds.
  uint8_t uv[2][2];       // 32768 is zero.
  uint8_t normal[3];      // 128 is zero.
  uint8_t color[4];
  uint8_t pattern, glow, takes_tint;
  uint8_t picture; // Counted from 1; 0 for none.
} PackedVertex;

typedef struct PackedModel {
  char name[NAME_SIZE];
  Vec3 low, size; // Its bounds.
  Bytes vertices;
  Bytes indices; // A pair of bytes for each corner of each triangle.
  Bytes pictures;
} PackedModel;

typedef struct ModelPack {
  int count;
  PackedModel at[PACK_MAX_MODELS];
} ModelPack;

static inline unsigned pair_read(const uint8_t pair[2]) {
  return pair[0] | (unsigned)pair[1] << 8;
}

bool model_pack_check(const ModelPack *pack, Error *error);
void model_pack_encode(Encoder *encoder, const ModelPack *pack);
// It checks the pack, which then points into the message.
bool model_pack_decode(const Decoder *decoder, ModelPack *pack, Error *error);
// The same, from the message's bytes.
bool model_pack_open(Bytes message, ModelPack *pack, Error *error);
