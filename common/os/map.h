// A hash table from 64-bit keys to pointers, with open addressing and linear probing. Its hash has
// a random seed, so that an attacker cannot choose keys that collide.
#pragma once

#include <stdint.h>

typedef struct MapSlot {
  uint64_t key;
  void *value; // NULL in an empty slot.
} MapSlot;

// A zeroed Map is an empty one. It does not own its values.
typedef struct Map {
  MapSlot *slots;
  int count, capacity;
  uint64_t seed;
} Map;

void *map_find(const Map *map, uint64_t key); // Or NULL.
void map_put(Map *map, uint64_t key, void *value);
// This may move a later slot's value into the one that it frees.
void map_remove(Map *map, uint64_t key);
void map_release(Map *map);

uint64_t map_key_of(const char *name); // In any letter case.
