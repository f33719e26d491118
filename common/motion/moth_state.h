// The part of a character's state that only the moth has.
#pragma once

#include "common/motion/character_field.h"

typedef struct MothState {
  bool flying;
} MothState;

// clang-format off
#define moth_FIELDS CHARACTER_FIELD(10, moth.flying, .initial = {false})
// clang-format on
