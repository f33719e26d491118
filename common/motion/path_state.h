// The data of a rope's path. path.h explains it.
#pragma once

#include "common/motion/surroundings.h"

enum {
  PATH_MAX_WRAPS = 64,       // Between ticks. The ropes of one team share them, to fit a datagram.
  PATH_MAX_KNOTS = 96,       // While a change is being made.
  OBSTACLES_MAX = 256,       // Near one rope.
  OBSTACLES_MAX_PASSED = 16, // That one rope may be passing through.
  NO_SOLID = -1,
};

#define PATH_GAP 1e-6
#define PATH_ON_HULL 8e-9 // A point this near to a soft hull lies on it.

// An end of the rope, or a wrap point.
typedef struct Knot {
  Vec3 at;
  int32_t solid; // NO_SOLID for an end.
  int16_t edge;
  bool changed_edge; // In this relaxation; twice would let it flip for ever.
} Knot;

typedef struct Path {
  int count;
  bool settled; // Relaxing again would change nothing.
  Knot knots[PATH_MAX_KNOTS];
} Path;
