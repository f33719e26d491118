// Judges a generated blade run from outside: by its text, and the real simulation at every tick.
#pragma once

#include <stdbool.h>

#include "server/generator/blade_run.h"

// A request that varies with the seed.
RunOrder run_order_for(int seed);
// False, with what is wrong, unless the level is exactly what was ordered.
bool sprints_agree(const char *yaml, const RunOrder *order, Error *error);
