// What marbles and roaches share on the server. Here a *body* is an entity that moves freely, and
// that only the server simulates.
#pragma once

#include "server/sim/reaction.h"

// Moves every body by one tick.
void bodies_step(Sim *sim);

static inline Vec3 body_position(const Sim *sim, const Entity *body) {
  return vec_add(body->root.at, ((const Body *)sim_state(sim, body))->offset);
}

static inline bool body_touches(const Sim *sim, const Entity *body, const Shape *shape) {
  return shape_nearest(shape, body_position(sim, body)).distance < body_params(body)->radius;
}

// Tells the kinds whose sensors a body touches.
void body_touch_sensors(Sim *sim, const Entity *body);

enum { PART_CACHE_SLOTS = 16 };

// The parts of the entities that were last asked about in this tick. Many bodies meet the same few.
typedef struct PartCache {
  struct CachedParts {
    int32_t entity;
    int count;
    Part parts[PARTS_PER_ENTITY];
    Bounds bounds[PARTS_PER_ENTITY];
  } slots[PART_CACHE_SLOTS];
} PartCache;

void part_cache_clear(PartCache *cache);

// Copies the parts in `region` to `parts`, and returns how many.
int part_cache_find(PartCache *cache, const Sim *sim, Bounds region, Part *parts, int capacity);
