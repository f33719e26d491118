// A level together with one room's state of its entities. It answers movement's questions.
#pragma once

#include "common/level/level.h"
#include "common/motion/surroundings.h"

typedef void ShapesFunction(const Entity *entity, const void *state, Moment moment, Shapes *shapes);

typedef struct World {
  const Level *level;
  unsigned char *states;
  int64_t *state_ticks;  // For each entity, the tick of its state's last change.
  ShapesFunction *parts; // What characters meet. At first the outlines; the server has its bodies.
  Surroundings surroundings;
} World;

// `world` must stay where it is, and `level` must outlive it.
void world_begin(World *world, const Level *level);
void world_end(World *world);

static inline void *world_state(const World *world, const Entity *entity) {
  return world->states + entity->state_offset;
}

void world_outline(const Entity *entity, const void *state, Moment moment, Shapes *shapes);
Readings world_read(const World *world, const Entity *entity, Moment moment);

// The entity that a Part's id, or a character's `platform`, belongs to.
static inline int32_t part_entity(int32_t part) {
  return part < 0 ? NOBODY : part / SHAPES_MAX;
}
