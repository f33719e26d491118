// A room's journal is all that it takes to simulate its game again: one full state, and then blocks
// of every seat's inputs. Edits of the level go between blocks.
#pragma once

#include "proto/wire/inputs.h"
#include "proto/wire/snapshot.h"

// The inputs of some consecutive ticks.
typedef struct InputBlock {
  Inputs inputs;                    // Of every seat, as they were used.
  uint8_t checks[INPUTS_MAX_TICKS]; // A byte of the state's quick hash after each tick.
  int64_t hash;                     // Of the whole state after the last.
  bool has_change;                  // After the last tick, the room made the SimChange below.
  int32_t change_type, change_value;
} InputBlock;

void input_block_encode(Encoder *encoder, const InputBlock *block);
bool input_block_decode(const Decoder *decoder, InputBlock *block, Error *error);

// The exact state: a snapshot, the ropes' paths at full precision, and the numbers that only the
// simulation uses.
typedef struct FullState {
  int64_t tick;
  Progress progress;
  Team team;
  int64_t *numbers; // Release them with free(), whether or not decoding succeeds.
  int number_count;
} FullState;

void full_state_encode(Encoder *encoder, const FullState *full_state, const World *world);
bool full_state_decode(const Decoder *decoder, FullState *full_state, World *world, Error *error);
