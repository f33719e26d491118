// Rows for the field table of a Character, to which each species adds its own.
#pragma once

#include "common/schema/field.h"

// A row's place in the table is its tag, so the order in which species add theirs does not matter.
// Tags are permanent, and have no gaps: a new row takes the number after the highest.
// clang-format off
#define CHARACTER_FIELD(tag, member, ...) [(tag) - 1] = FIELD(tag, Character, member, __VA_ARGS__)
// clang-format on

#define FAR_PLACE RANGE(-10 * WORLD_EXTENT, 10 * WORLD_EXTENT)
#define SOME_TICKS RANGE(0, 10000)
