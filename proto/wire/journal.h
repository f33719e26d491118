// A room's journal is all that it takes to simulate its game again: an opening, which is the exact
// state, and then pages of what every seat did. Edits of the level go between pages.
#pragma once

#include "proto/wire/inputs.h"
#include "proto/wire/snapshot.h"

// Some ticks in a row.
typedef struct InputBlock {
  Inputs inputs;                    // Of every seat, as they were used.
  uint8_t checks[INPUTS_MAX_TICKS]; // A byte of the state's quick hash after each tick.
  int64_t hash;                     // Of the whole state after the last.
  bool has_change;                  // The room then changed its team or its assists, thus.
  int32_t change_type, change_value;
} InputBlock;

void input_block_encode(Encoder *encoder, const InputBlock *block);
bool input_block_decode(const Decoder *decoder, InputBlock *block, Error *error);

// A snapshot, with the ropes to the bit and with numbers that only the simulation knows.
typedef struct FullState {
  int64_t tick;
  Progress progress;
  Team team;
  int64_t *numbers; // Release them with free(), whether or not decoding succeeds.
  int number_count;
} FullState;

void full_state_encode(Encoder *encoder, const FullState *full_state, const World *world);
bool full_state_decode(const Decoder *decoder, FullState *full_state, World *world, Error *error);
