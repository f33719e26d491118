#include "client/session/level_shelf.h"

#include <stdlib.h>
#include <string.h>

Level *level_shelf_find(const LevelShelf *shelf, const uint8_t *message, size_t size) {
  for (const ShelvedLevel *each = shelf->at; each < shelf->at + shelf->count; each++)
    if (each->size == size && memcmp(each->message, message, size) == 0)
      return each->level;
  return NULL;
}

bool level_shelf_add(LevelShelf *shelf, const uint8_t *message, size_t size, Level *level) {
  if (shelf->count == LEVEL_SHELF_SIZE)
    return false;
  uint8_t *copy = memory_alloc(size, 1);
  memcpy(copy, message, size);
  shelf->at[shelf->count++] = (ShelvedLevel){copy, size, level};
  return true;
}

void level_shelf_release(LevelShelf *shelf) {
  while (shelf->count > 0) {
    ShelvedLevel *last = &shelf->at[--shelf->count];
    free(last->message);
    level_destroy(last->level);
  }
}
