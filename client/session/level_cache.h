// Levels that the sessions of one process share. A finished level never changes, so a thousand
// bots who are sent the same one need decode it, and hold it, only once.
#pragma once

#include "common/level/level.h"

enum { LEVEL_CACHE_SIZE = 16 };

typedef struct CachedLevel {
  uint8_t *message; // That it was decoded from.
  size_t size;
  Level *level;
} CachedLevel;

// A zeroed LevelCache is an empty one.
typedef struct LevelCache {
  CachedLevel at[LEVEL_CACHE_SIZE];
  int count;
} LevelCache;

// NULL if it has no level that came from these very bytes.
Level *level_cache_find(const LevelCache *level_cache, const uint8_t *message, size_t size);

// Takes ownership of `level`, unless the cache is full. Then it returns false.
bool level_cache_add(LevelCache *level_cache, const uint8_t *message, size_t size, Level *level);

void level_cache_release(LevelCache *level_cache);
