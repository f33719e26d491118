// All that movement may ask about the world. Movement knows shapes, not levels or kinds, so the
// server and a predicting client can each answer from what they have.
#pragma once

#include "common/collide/terrain.h"
#include "common/motion/tuning.h"

// A shape that is not terrain: a moving board, a rod, a web.
typedef struct Part {
  Shape shape;      // At the end of the tick.
  Transform before; // Where it was at the start.
  int32_t id;
} Part;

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
