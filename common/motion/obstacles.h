// The solids near a rope, listed once a tick.
#pragma once

#include "common/motion/path_state.h"

// The solids that one rope can meet in one tick, and the work done against them.
typedef struct Obstacles {
  const Surroundings *surroundings;
  Bounds region; // Every solid in here is listed.
  int count, passed_count;
  int32_t solids[OBSTACLES_MAX];
  // These lie across the rope, which ignores them until clear.
  int32_t passed[OBSTACLES_MAX_PASSED];
  bool passes_all;
  bool failed;   // A change ran out of knots, or met too many solids.
  int work_left; // In units of one shrink or one Newton step of a point; not in time.
} Obstacles;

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
