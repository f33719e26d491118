// A character that nobody is driving, for someone who plays alone. It waits, braces or follows in
// its leader's steps, by making ordinary input. It never leaves a web: that is the player's call.
#pragma once

#include "common/motion/team.h"

enum { TRAIL_POINTS = 64 };

typedef enum CompanionOrder { ORDER_WAIT, ORDER_FOLLOW, ORDER_BRACE, ORDER_COUNT } CompanionOrder;

// A zeroed Companion waits.
typedef struct Companion {
  CompanionOrder order;
  Vec3 trail[TRAIL_POINTS]; // Where the leader has been, oldest first.
  int trail_count;
  Vec3 coast; // Left in the air, it steers this way until it lands.
} Companion;

void companion_order(Companion *companion, CompanionOrder order);
// For a character whose player has just left it, with `last` as their last input.
void companion_take_over(Companion *companion, const Input *last);

// Once a tick.
Input companion_play(Companion *companion, const Character *self, const Character *leader,
                     const Surroundings *surroundings);
