// The search for blades that leave just the wanted ways. It knows ticks, and no geometry.
#pragma once

#include "common/base/rng.h"
#include "proto/wire/records.h"

enum { RUN_MAX_CYCLE = 12 * TICKS_PER_SECOND, RUN_MIN_WINDOW = TICKS_PER_SECOND / 5 };

enum { SWINGS_MAX = 96 };

// What one blade does to a sprint. A close one could go either way.
typedef enum SprintResult { SPRINT_SAFE, SPRINT_CLOSE, SPRINT_HIT } SprintResult;

typedef struct Swing {
  int period;       // Ticks.
  double amplitude; // Degrees.
  double aside;     // Its pivot's x.
  // The SprintResult for each start tick, if this were the first blade.
  uint8_t results[RUN_MAX_CYCLE];
} Swing;

typedef struct BladeChoice {
  const Swing *swing;
  int phase; // Ticks.
} BladeChoice;

typedef struct BladeSearch {
  const BladeRunSpec *spec;
  const Swing *swings;
  int swing_count;
  int gap_ticks; // From one blade to the next, at a sprint.
  Rng rng;
  int tries_left;
  // The answer.
  int cycle;
  BladeChoice picks[RUN_MAX_BLADES];
} BladeSearch;

// False once the tries have run out. Calling it again gives another answer.
bool blade_search(BladeSearch *search);
