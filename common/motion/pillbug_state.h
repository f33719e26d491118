// The part of a character's state that only the pill bug has.
#pragma once

#include "common/motion/character_field.h"

#define PILLBUG_MAX_SPIN (CHARACTER_MAX_SPEED / CHARACTER_RADIUS)

typedef struct PillbugState {
  Vec3 spin; // Radians a second.
} PillbugState;

// clang-format off
#define pillbug_FIELDS \
  CHARACTER_FIELD(34, pillbug.spin, RANGE(-PILLBUG_MAX_SPIN - 1, PILLBUG_MAX_SPIN + 1))
// clang-format on
