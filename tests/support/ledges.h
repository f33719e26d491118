// Falls from the ledges of a level, at random, and climbs back.
#pragma once

#include "common/level/level.h"

typedef struct RescueReport {
  int falls, saved;
  double slowest_seconds;
} RescueReport;

// Each try braces one character at a random place on the level, and has another run, or jump, in a
// random direction. It counts as a fall if that one ends up hanging. Traps hurt nobody.
RescueReport ledges_try(const Level *level, uint64_t seed, int tries);
