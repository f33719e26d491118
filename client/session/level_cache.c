#include "client/session/level_cache.h"

#include <stdlib.h>
#include <string.h>

Level *level_cache_find(const LevelCache *level_cache, const uint8_t *message, size_t size) {
  for (const CachedLevel *each = level_cache->at; each < level_cache->at + level_cache->count;
       each++)
    if (each->size == size && memcmp(each->message, message, size) == 0)
      return each->level;
  return NULL;
}

bool level_cache_add(LevelCache *level_cache, const uint8_t *message, size_t size, Level *level) {
  if (level_cache->count == LEVEL_CACHE_SIZE)
    return false;
  uint8_t *copy = memory_alloc(size, 1);
  memcpy(copy, message, size);
  level_cache->at[level_cache->count++] = (CachedLevel){copy, size, level};
  return true;
}

void level_cache_release(LevelCache *level_cache) {
  while (level_cache->count > 0) {
    CachedLevel *last = &level_cache->at[--level_cache->count];
    free(last->message);
    level_destroy(last->level);
  }
}
