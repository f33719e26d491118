// Finds which items of a level's file are still in the level after it has been edited.
#pragma once

#include "common/level/level.h"

// One item of a file's `entities` list: an entity, or the use of a prop, which makes several.
typedef struct FileItem {
  int line;
  int first, count; // Its entities in the level that was read from the file.
  int kept_at;      // The index at which the edited level has them all, unchanged; or -1.
} FileItem;

// Returns the items that make any entity, in order. The kept ones' indices rise, and do not
// overlap. Release the list with free().
FileItem *level_align(const Level *from_file, const Level *edited, int *count);
