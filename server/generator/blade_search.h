// The search for blades that leave just the wanted ways. It knows ticks, and no geometry.
#pragma once

#include "common/base/rng.h"
#include "proto/wire/records.h"

enum { RUN_MAX_CYCLE = 12 * TICKS_PER_SECOND, RUN_LEAST_WINDOW = TICKS_PER_SECOND / 5 };

enum { SWINGS_MAX = 96 };

typedef enum Fate { FATE_SAFE, FATE_CLOSE, FATE_HIT } Fate; // A close one could go either way.

typedef struct Swing {
  int period;                   // Ticks.
  double amplitude, aside;      // The second is its pivot's x.
  uint8_t fates[RUN_MAX_CYCLE]; // Of a sprint that starts at each tick, were this the first blade.
} Swing;

typedef struct Pick {
  const Swing *swing;
  int phase; // Ticks.
} Pick;

typedef struct Search {
  const BladeRunSpec *order;
  const Swing *swings;
  int swing_count;
  int gap_ticks; // From one blade to the next, at a sprint.
  Rng rng;
  int tries_left;
  // The answer.
  int cycle;
  Pick picks[RUN_MAX_BLADES];
} Search;

// False once the tries have run out. Calling it again gives another answer.
bool blade_search(Search *search);
