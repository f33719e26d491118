// What can be wrong with a level whose every field is in range.
#pragma once

#include "common/level/level.h"

enum { LEVEL_MAX_CROWD = 100 }; // Solids in one spot.

// Faults that make it unplayable. On failure, `*line` is the line at fault.
bool level_check(const Level *level, int *line, Error *error);
