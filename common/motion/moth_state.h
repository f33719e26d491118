// The part of a character's state that only the moth has.
#pragma once

#include "common/motion/character_field.h"

typedef struct MothState {
  bool flying;
  int64_t gust_tick; // Of its last gust.
} MothState;

// clang-format off
#define moth_FIELDS \
  CHARACTER_FIELD(10, moth.flying, .initial = {false}), \
  CHARACTER_FIELD(53, moth.gust_tick, ANY_TICK, .flags = FIELD_HASHED_IF_SET)
// clang-format on
