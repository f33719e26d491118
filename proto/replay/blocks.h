// The outside of a replay file: a header, and then blocks, each with a checksum of itself and of
// all before it. So a file that was changed anywhere can be told from one that was only cut short.
// docs/replays.md gives the bytes.
#pragma once

#include "proto/wire/codec.h"

enum { REPLAY_FORMAT = 1, REPLAY_MAX_BYTES = 256 << 20, CHECKSUM_BYTES = 16, MAKER_SIZE = 16 };

// In a block, each message follows its size, which is a varint (LEB128): seven bits to a byte, the
// lowest first, with this bit set in all bytes but the last.
enum { VARINT_MORE_BIT = 0x80 };

typedef struct Checksum {
  uint8_t bytes[CHECKSUM_BYTES];
} Checksum;

// Each appends to `file`, and returns the checksum that the next block follows on from.
Checksum blocks_begin(Encoder *file);
Checksum blocks_add(Encoder *file, Checksum before, const uint8_t *bytes, size_t size);
void blocks_end(Encoder *file, Checksum before);

typedef struct ReplayContents {
  uint8_t *bytes; // Of all whole blocks, one after another.
  size_t size;
  char maker[MAKER_SIZE]; // The version of the game that recorded it.
  bool cut_short;
} ReplayContents;

// Checks a file, and moves its contents to the start of `bytes`.
bool blocks_open(ReplayContents *contents, uint8_t *bytes, size_t size, Error *error);
