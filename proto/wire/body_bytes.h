// The positions of a level's waking bodies as bytes: seven for each.
#pragma once

#include "common/level/world.h"

enum {
  BODY_BYTES = 7,
  BODIES_MAX_BYTES = LEVEL_MAX_BODIES * BODY_BYTES,
  BODIES_AT_FULL_RATE = 16, // With more awake than this, each is in every second snapshot.
};

// `turn` counts snapshots. Returns the size.
size_t bodies_to_bytes(const World *world, int64_t tick, int64_t turn, uint8_t *bytes);

// False if they are not the bodies of this world's level.
bool bodies_from_bytes(World *world, int64_t tick, const uint8_t *bytes, size_t size);
