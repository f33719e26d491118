// Where a path would be shortest if its wrap points could slide freely along their edges.
// Geometry only: it knows nothing of what might be in the way.
#pragma once

#include "common/motion/path.h"

// A wrap point on its edge. An end of the rope is a rail with no direction.
typedef struct Rail {
  Vec3 start, direction;
  double at, low, high; // Distances from the start.
} Rail;

static inline Vec3 rail_point(const Rail *rail) {
  return vec_step(rail->start, rail->direction, rail->at);
}

// Moves every `at` together. Returns the work done, in Newton steps of one point.
int rails_solve(Rail *rails, int count);
