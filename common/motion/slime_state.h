// The part of a character's state that only the slime has.
#pragma once

#include "common/motion/character_field.h"

typedef struct SlimeState {
  // On a wall or a ceiling, holding the stick toward `stick` leads along `heading`. Both have
  // length 1, or are zero. `mirrored` swaps left and right, as when a ceiling is seen from below.
  Vec3 stick, heading;
  bool mirrored;
  int32_t slip_ticks; // Until it can cling again.
  int64_t dash_tick;  // When the last dash began.
  bool slamming;
  int64_t slam_tick; // When the last slam landed.
} SlimeState;

// clang-format off
#define slime_FIELDS \
  CHARACTER_FIELD(35, slime.stick, RANGE(-1, 1)), \
  CHARACTER_FIELD(36, slime.heading, RANGE(-1, 1)), \
  CHARACTER_FIELD(37, slime.mirrored, .initial = {false}), \
  CHARACTER_FIELD(38, slime.slamming, .initial = {false}), \
  CHARACTER_FIELD(39, slime.slip_ticks, SOME_TICKS), \
  CHARACTER_FIELD(40, slime.dash_tick, ANY_TICK), \
  CHARACTER_FIELD(41, slime.slam_tick, ANY_TICK)
// clang-format on
