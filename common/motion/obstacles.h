// The solids near a rope, listed once a tick.
#pragma once

#include "common/motion/moving_solids.h"
#include "common/motion/path_state.h"

// While the rope is carried along with one entity, the list is narrowed.
typedef enum ObstacleFilter {
  OBSTACLES_ALL,
  OBSTACLES_ONLY_OWNER,
  OBSTACLES_EXCEPT_OWNER
} ObstacleFilter;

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

  ObstacleFilter filter;
  int32_t filter_owner;
  MovingSolids moving;
} Obstacles;

// Lists the solids near `path` as `tick` begins. A switched or moving one that lies across it is
// passed through. With `passing`, so is any other that lies across it.
void obstacles_begin(Obstacles *obstacles, const Surroundings *surroundings, Path *path,
                     bool passing, int64_t tick);

// Makes sure that the solids in `region` are listed.
void obstacles_cover(Obstacles *obstacles, Bounds region);

void obstacles_filter(Obstacles *obstacles, ObstacleFilter filter, int32_t owner);

// Makes the rope ignore an entity's moving solids, and frees its wrap points from them.
void obstacles_pass_moving(Obstacles *obstacles, Path *path, int32_t owner);

// Whether a span is so deep in the hull that it was never wrapped round it.
bool obstacle_lies_across(const Hull *hull, const Path *path);

static inline bool obstacles_passing(const Obstacles *obstacles) {
  return obstacles->passed_count > 0 || obstacles->passes_all;
}

static inline const Hull *obstacles_hull(const Obstacles *obstacles, int32_t solid) {
  const Terrain *terrain = obstacles->surroundings->terrain;
  return solid < terrain->count ? &terrain->solids[solid].hull
                                : &moving_solids_find(&obstacles->moving, solid)->hull;
}
