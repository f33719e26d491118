// The last step in making a level. After it, the level never changes.
#pragma once

#include "common/level/level.h"

// Builds the terrain and checks the level as a whole. On failure, `*line` is the line at fault.
bool level_finish(Level *level, int *line, Error *error);
