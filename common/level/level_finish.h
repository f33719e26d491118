// The last step in making a level. After it, the level never changes.
#pragma once

#include "common/level/level.h"

// Builds the terrain and checks the level as a whole. On failure, `*line` is the line at fault.
bool level_finish(Level *level, int *line, Error *error);

// The same for a level that an edit has made from `before`. The result is exactly what level_finish
// would give, but the slow work is done only near what has changed since the level was loaded.
bool level_finish_edit(Level *level, const Level *before, Error *error);
