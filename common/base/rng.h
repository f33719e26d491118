// Seeded random numbers (SplitMix64). For games and tests, never for secrets.
#pragma once

#include <stdint.h>

#include "common/base/vec.h"

typedef struct Rng {
  uint64_t state;
} Rng;

uint64_t rng_next(Rng *rng);
double rng_between(Rng *rng, double low, double high); // Never `high` itself.
int rng_below(Rng *rng, int limit);
bool rng_chance(Rng *rng, double probability);
Vec3 rng_inside(Rng *rng, Bounds bounds);
Vec3 rng_direction(Rng *rng);
