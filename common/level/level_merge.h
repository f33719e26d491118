// Writes a level over the file that it came from, changing only the lines that must change. So a
// hand-typed file keeps its props, its comments and its layout.
#pragma once

#include "common/level/level_yaml.h"
#include "common/schema/writer.h"

// What the old file had, and the new text does not.
typedef struct MergeLosses {
  int props;       // Copies of props whose parts are now written one by one.
  int comments;    // On lines that were replaced or removed.
  bool whole_file; // The old file could not be merged into, so the level was written afresh.
} MergeLosses;

// `old_dialogue` may be NULL. The text that it writes always reads back as a level that is close to
// `level`.
MergeLosses level_merge(Writer *writer, const Level *level, Source old, const Source *old_dialogue,
                        const LevelSources *sources);
