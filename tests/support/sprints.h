// Judges a generated blade run from outside: by its text, and the real simulation at every tick.
#pragma once

#include <stdbool.h>

#include "server/generator/blade_run.h"

// A request that varies with the seed.
BladeRunSpec blade_run_spec_for(int seed);
// False, with what is wrong, unless the level is exactly what was ordered.
bool sprints_agree(const char *yaml, const BladeRunSpec *order, Error *error);
