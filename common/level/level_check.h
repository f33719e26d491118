// What can be wrong with a level whose every field is in range.
#pragma once

#include "common/level/level.h"

enum {
  LEVEL_MAX_CROWD = 100,   // Solids in one spot.
  LEVEL_MAX_WARNINGS = 50, // Of one kind.
};

// Faults that make it unplayable. On failure, `*line` is the line at fault.
bool level_check(const Level *level, int *line, Error *error);

typedef void LevelWarning(void *context, int line, const char *text);

// Things that are probably mistakes: seams that will catch the rope, and signals that go nowhere.
void level_warn(const Level *level, LevelWarning *warn, void *context);
