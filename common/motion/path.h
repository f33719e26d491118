// The rope that carries load: the shortest line between two characters that stays on the same side
// of every solid. docs/rope.md explains the method.
//
// Each solid has a soft hull, and a hard one PATH_GAP inside it. Wrap points lie on soft edges.
// The one invariant is that no span enters a hard hull. Every change of shape is made by
// path_shrink, which sweeps only empty space, so the rope cannot tunnel at any speed.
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

// The solids that one rope can meet in one tick, and the work done against them.
typedef struct Obstacles {
  const Surroundings *surroundings;
  Bounds region; // Every solid in here is listed.
  int count, passed_count;
  int32_t solids[OBSTACLES_MAX];
  int32_t
      passed[OBSTACLES_MAX_PASSED]; // These lie across the rope, which ignores them until clear.
  bool passes_all;
  bool failed;   // A change ran out of knots, or met too many solids.
  int work_left; // In units of one shrink or one Newton step of a point; not in time.
} Obstacles;

void path_reset(Path *path, Vec3 from, Vec3 to);
void path_copy(Path *to, const Path *from);
double path_length(const Path *path);
uint64_t path_hash(const Path *path, uint64_t hash);

static inline int path_wraps(const Path *path) {
  return path->count - 2;
}

// Lists the solids near `path`. A switched solid that has appeared across it is passed through.
// With `passing`, so is any other that lies across it.
void obstacles_begin(Obstacles *obstacles, const Surroundings *surroundings, Path *path,
                     bool passing);

// Makes sure that the solids in `region` are listed.
void obstacles_cover(Obstacles *obstacles, Bounds region);

static inline bool obstacles_passing(const Obstacles *obstacles) {
  return obstacles->passed_count > 0 || obstacles->passes_all;
}

static inline const Hull *obstacles_hull(const Obstacles *obstacles, int32_t solid) {
  return &obstacles->surroundings->terrain->solids[solid].hull;
}

// Moves end 0 or 1 along a line that must be free of solids. If that would leave more than
// `most_wraps`, it changes nothing and returns false.
bool path_move_end(Path *path, Obstacles *obstacles, int end, Vec3 to, int most_wraps);

// Slides the wrap points to where the path is shortest, as far as the tick's work allows.
void path_relax(Path *path, Obstacles *obstacles, int most_wraps);
