// The messages that carry files: a level that is being published, and a replay from a board.
#pragma once

#include "common/base/text.h"
#include "proto/wire/codec.h"

enum {
  UPLOAD_MAX_LEVEL_BYTES = 2 << 20,
  UPLOAD_PART_BYTES = 16 << 10,
  REPLAY_FILE_MAX_BYTES = 8 << 20,
};

// One part of an upload, which is a level's message and then its models' message, if it has any.
// The parts are sent in order, and the one at offset 0 starts an upload afresh.
typedef struct UploadPart {
  char name[NAME_SIZE]; // To publish it under.
  int32_t level_bytes, models_bytes;
  int32_t offset;
  Bytes bytes;
} UploadPart;

// What is decoded points into the message.
void upload_part_encode(Encoder *encoder, const UploadPart *part);
bool upload_part_decode(const Decoder *decoder, UploadPart *part, Error *error);
void replay_file_encode(Encoder *encoder, Bytes file);
bool replay_file_decode(const Decoder *decoder, Bytes *file, Error *error);
