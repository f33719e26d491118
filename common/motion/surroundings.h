// All that movement may ask about the world. Movement knows shapes, not levels or kinds, so the
// server and a predicting client can each answer from what they have.
#pragma once

#include "common/base/tick.h"
#include "common/collide/terrain.h"
#include "common/motion/character.h"
#include "common/motion/tuning.h"

// A shape that is not terrain: a moving board, a rod, a web.
typedef struct Part {
  Shape shape;      // At the end of the tick.
  Transform before; // Where it was at the start.
  int32_t id;
  int32_t solid; // If it is SHAPE_WRAPPED, its id among the terrain's moving solids.
} Part;

// An entity has at most this many parts. A part's id is its entity's index times this, plus its
// place.
enum { PARTS_PER_ENTITY = 4 };

// The entity that a Part's id, or a character's `platform`, belongs to.
static inline int32_t part_entity(int32_t part) {
  return part < 0 ? NOBODY : part / PARTS_PER_ENTITY;
}

// Over this tick, of the spot on a part that starts it at `point`.
static inline Vec3 part_velocity(const Part *part, Vec3 point) {
  const Shape *shape = &part->shape;
  Vec3 local = transform_local_point(&part->before, point);
  if (shape->flags & SHAPE_BELT && local.y > shape->half.y)
    local.z += shape->boost * TICK_SECONDS;
  Vec3 moved = transform_point(&shape->transform, local);
  return vec_limit(vec_scale(vec_sub(moved, point), TICKS_PER_SECOND), CHARACTER_MAX_SPEED);
}

// The air's velocity at `point`: that of every wind among `parts` that holds it.
Vec3 parts_wind(const Part *parts, int count, Vec3 point);

typedef struct Surroundings {
  const Terrain *terrain;
  const Tuning *tuning;
  const void *context;
  // Whether a SHAPE_SWITCHED solid is there now.
  bool (*present)(const void *context, const Solid *solid);
  // Fills `parts` with those near `region` during the tick that ends at `tick`; returns how many.
  int (*parts)(const void *context, Bounds region, int64_t tick, Part *parts, int capacity);
  // Where `carrier` holds the character of `seat`.
  Vec3 (*grip)(const void *context, int32_t carrier, int seat, int64_t tick);
} Surroundings;

static inline bool surroundings_has(const Surroundings *surroundings, const Solid *solid) {
  return !(solid->shape.flags & SHAPE_SWITCHED) ||
         surroundings->present(surroundings->context, solid);
}

// The first terrain that the sweep meets.
bool surroundings_sweep(const Surroundings *surroundings, Sweep sweep, Hit *hit);
