// Seeded entities of every kind, with every field somewhere in its range.
#pragma once

#include "common/base/rng.h"
#include "common/level/edit.h"
#include "common/level/level_equal.h"

Blueprint blueprint_at_random(Rng *rng, int32_t kind);
int32_t kind_at_random(Rng *rng);
// Sets a root field or a param from its text, or ends the program.
void blueprint_set(Blueprint *blueprint, const char *field, const char *value);
