// A room's journal is all that it takes to simulate its game again: an opening, which is the exact
// state, and then pages of what every seat did. Edits of the level go between pages.
#pragma once

#include "proto/wire/inputs.h"
#include "proto/wire/snapshot.h"

// Some ticks in a row.
typedef struct Page {
  Inputs inputs;                    // Of every seat, as they were used.
  uint8_t checks[INPUTS_MAX_TICKS]; // A byte of the state's quick hash after each tick.
  int64_t hash;                     // Of the whole state after the last.
  bool has_change;                  // The room then changed its team or its assists, thus.
  int32_t change_type, change_value;
} Page;

void page_encode(Encoder *encoder, const Page *page);
bool page_decode(const Decoder *decoder, Page *page, Error *error);

// A snapshot, with the ropes to the bit and with numbers that only the simulation knows.
typedef struct Opening {
  int64_t tick;
  Progress progress;
  Team team;
  int64_t *numbers; // Release them with free(), whether or not decoding succeeds.
  int number_count;
} Opening;

void opening_encode(Encoder *encoder, const Opening *opening, const World *world);
bool opening_decode(const Decoder *decoder, Opening *opening, World *world, Error *error);
