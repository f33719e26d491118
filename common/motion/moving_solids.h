// The moving solids near one rope during one tick. Each starts with its hull where the tick began,
// and the solids of one entity are advanced to the tick's end together.
#pragma once

#include "common/motion/path_state.h"
#include "common/motion/surroundings.h"

enum {
  MOVING_SOLIDS_MAX = 32, // The rope passes through any more than this.
  MOVING_MAX_PLANES = 14, // Enough for a cylinder.
  MOVING_MAX_EDGES = 36,
};

typedef struct MovingSolid {
  int32_t id;
  int32_t owner;  // The index of its entity.
  bool is_passed; // The rope ignores it for the rest of the tick.
  Transform before, after;
  double travel; // No point of it goes farther in this tick.
  Hull hull;
  Plane planes[MOVING_MAX_PLANES];
  Edge edges[MOVING_MAX_EDGES];
} MovingSolid;

// Those of one entity are next to each other.
typedef struct MovingSolids {
  int count;
  MovingSolid at[MOVING_SOLIDS_MAX];
} MovingSolids;

#define FOR_EACH_MOVING(solid, solids)                                                             \
  for (MovingSolid *solid = (solids)->at; solid < (solids)->at + (solids)->count; solid++)

void moving_solids_gather(MovingSolids *solids, const Surroundings *surroundings, Bounds region,
                          int64_t tick);

// NULL if it is not near.
const MovingSolid *moving_solids_find(const MovingSolids *solids, int32_t id);

// Moves one entity's hulls to where they are at the end of the tick.
void moving_solids_advance(MovingSolids *solids, const Terrain *terrain, int32_t owner);
// Lets the rope pass through one entity's solids for the rest of the tick.
void moving_solids_pass(MovingSolids *solids, int32_t owner);
