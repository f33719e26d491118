#include "common/os/map.h"

#include <ctype.h>
#include <stdlib.h>

#include "common/base/hash.h"
#include "common/base/memory.h"
#include "common/os/random.h"

enum { FIRST_CAPACITY = 16 }; // Always a power of two, and at least half empty.

static int home_of(const Map *map, uint64_t key) {
  uint64_t hash = hash_int(hash_int(map->seed, (int64_t)key), 0);
  return (int)(hash & (uint64_t)(map->capacity - 1));
}

static int next_slot(const Map *map, int slot) {
  return (slot + 1) & (map->capacity - 1);
}

static MapSlot *slot_for(const Map *map, uint64_t key) {
  int slot = home_of(map, key);
  while (map->slots[slot].value && map->slots[slot].key != key)
    slot = next_slot(map, slot);
  return &map->slots[slot];
}

void *map_find(const Map *map, uint64_t key) {
  return map->count ? slot_for(map, key)->value : NULL;
}

static void grow(Map *map) {
  Map old = *map;
  map->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
  map->slots = memory_alloc((size_t)map->capacity, sizeof(MapSlot));
  map->seed = os_random();
  for (int slot = 0; slot < old.capacity; slot++)
    if (old.slots[slot].value)
      *slot_for(map, old.slots[slot].key) = old.slots[slot];
  free(old.slots);
}

void map_put(Map *map, uint64_t key, void *value) {
  if (2 * map->count >= map->capacity)
    grow(map);
  MapSlot *slot = slot_for(map, key);
  map->count += !slot->value;
  *slot = (MapSlot){key, value};
}

// There are no tombstones: the entries that follow the freed slot are inserted again.
void map_remove(Map *map, uint64_t key) {
  if (!map_find(map, key))
    return;
  MapSlot *freed = slot_for(map, key);
  freed->value = NULL;
  map->count--;
  for (int slot = next_slot(map, (int)(freed - map->slots)); map->slots[slot].value;
       slot = next_slot(map, slot)) {
    MapSlot moved = map->slots[slot];
    map->slots[slot].value = NULL;
    *slot_for(map, moved.key) = moved;
  }
}

void map_release(Map *map) {
  free(map->slots);
  *map = (Map){0};
}

uint64_t map_key_of(const char *name) {
  uint64_t hash = HASH_START;
  for (; *name; name++)
    hash = hash_int(hash, tolower((unsigned char)*name));
  return hash;
}
