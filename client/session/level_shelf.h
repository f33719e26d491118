// Levels that the sessions of one process share. A finished level never changes, so a thousand
// bots who are sent the same one need decode it, and hold it, only once.
#pragma once

#include "common/level/level.h"

enum { LEVEL_SHELF_SIZE = 16 };

typedef struct ShelvedLevel {
  uint8_t *message; // That it was decoded from.
  size_t size;
  Level *level;
} ShelvedLevel;

// A zeroed LevelShelf is an empty one.
typedef struct LevelShelf {
  ShelvedLevel at[LEVEL_SHELF_SIZE];
  int count;
} LevelShelf;

Level *level_shelf_find(const LevelShelf *shelf, const uint8_t *message, size_t size); // Or NULL.

// The shelf owns `level` from now on. False if it is full, and the caller still does.
bool level_shelf_add(LevelShelf *shelf, const uint8_t *message, size_t size, Level *level);

void level_shelf_release(LevelShelf *shelf);
