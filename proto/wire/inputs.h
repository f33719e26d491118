// A client's inputs. Each message repeats all that the server has not acknowledged, so a lost one
// costs nothing, and equal neighbours are sent once, so the repeats cost little.
#pragma once

#include "common/motion/character.h"
#include "proto/wire/codec.h"

enum {
  INPUTS_MAX_TICKS = 28,
  INPUTS_INTERVAL = 2, // Ticks between two messages. Packets are most of what a server costs.
};

typedef struct Inputs {
  int32_t epoch;
  int64_t snapshot_tick; // The newest snapshot received; 0 for none.
  int64_t last_tick;     // The tick of each seat's last input.
  int tick_count, seat_count;
  Input at[SEATS_MAX][INPUTS_MAX_TICKS]; // The sender's seats in order; oldest input first.
} Inputs;

void inputs_encode(Encoder *encoder, const Inputs *inputs);
bool inputs_decode(const Decoder *decoder, Inputs *inputs, Error *error);
