// A bot with no route. It runs about, jumps, braces and uses its ability at random, so it loads a
// server much as a lost player would.
#pragma once

#include "common/base/rng.h"
#include "common/motion/input.h"

// Give it a seed, and leave the rest zero.
typedef struct Wanderer {
  Rng rng;
  Input input;
  int ticks_left; // Until it does something else.
} Wanderer;

Input wanderer_play(Wanderer *wanderer); // Its input for the next tick.
