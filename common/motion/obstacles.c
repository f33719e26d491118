#include "common/motion/obstacles.h"

// Enough for all but the worst tangles, which then take a few ticks to pull tight.
enum { WORK_PER_TICK = 1500 };

static const double LISTING_MARGIN = 0.3;
static const double ACROSS_DEPTH = 10 * PATH_GAP; // A span this deep was never wrapped.

// Moving solids are gathered once, so this covers all that the rope can reach in a tick.
static const double MOVING_MARGIN = 2;
static const double SNAP_DISTANCE = 1e-5; // More than the wire rounds a wrap point by.
static const double OFF_EDGE = 0.01;      // More than a wrap point overshoots its edge by.

static bool is_passed(const Obstacles *obstacles, int32_t solid) {
  for (int i = 0; i < obstacles->passed_count; i++)
    if (obstacles->passed[i] == solid)
      return true;
  return obstacles->passes_all;
}

static bool blocks_rope(const Obstacles *obstacles, int32_t solid) {
  const Surroundings *surroundings = obstacles->surroundings;
  if (solid >= surroundings->terrain->count) {
    const MovingSolid *moving = moving_solids_find(&obstacles->moving, solid);
    return moving && !moving->is_passed;
  }
  return surroundings_has(surroundings, &surroundings->terrain->solids[solid]) &&
         !is_passed(obstacles, solid);
}

static bool list_solids(Obstacles *obstacles, Bounds region) {
  obstacles->region = region;
  obstacles->count = 0;
  FOR_EACH_MOVING(solid, &obstacles->moving) {
    bool is_owners = solid->owner == obstacles->filter_owner;
    if (!solid->is_passed && (obstacles->filter == OBSTACLES_ALL ||
                              is_owners == (obstacles->filter == OBSTACLES_ONLY_OWNER)))
      obstacles->solids[obstacles->count++] = solid->id;
  }
  if (obstacles->filter == OBSTACLES_ONLY_OWNER)
    return true;

  for (BvhQuery search = bvh_query(&obstacles->surroundings->terrain->bvh, region);
       bvh_next(&search);) {
    if (!blocks_rope(obstacles, search.id))
      continue;
    if (obstacles->count == OBSTACLES_MAX) {
      obstacles->region = bounds_around(region.low, -1); // Holds nothing.
      return false;
    }
    obstacles->solids[obstacles->count++] = search.id;
  }
  return true;
}

void obstacles_cover(Obstacles *obstacles, Bounds region) {
  if (!bounds_contain(&obstacles->region, &region) &&
      !list_solids(obstacles,
                   bounds_join(obstacles->region, bounds_grow(region, LISTING_MARGIN))) &&
      !list_solids(obstacles, region))
    obstacles->failed = true;
}

bool obstacle_lies_across(const Hull *hull, const Path *path) {
  for (int i = 1; i < path->count; i++)
    if (hull_entry(hull, path->knots[i - 1].at, path->knots[i].at, -ACROSS_DEPTH) <= 1)
      return true;
  return false;
}

// A wrap point that is held by nothing is let go by the next shrink.
static void free_knot(Path *path, Knot *knot) {
  knot->solid = NO_SOLID;
  path->settled = false;
}

static void free_unheld_knots(const Obstacles *obstacles, Path *path) {
  for (Knot *knot = path->knots + 1; knot < path->knots + path->count - 1; knot++)
    if (knot->solid != NO_SOLID && !blocks_rope(obstacles, knot->solid))
      free_knot(path, knot);
}

// Puts wrap points exactly on their moving edges, whose poses the wire's decoder does not know.
static void snap_to_moving_edges(const Obstacles *obstacles, Path *path) {
  for (Knot *knot = path->knots + 1; knot < path->knots + path->count - 1; knot++) {
    const MovingSolid *solid = moving_solids_find(&obstacles->moving, knot->solid);
    if (!solid)
      continue;
    const Edge *edge = &solid->hull.edges[knot->edge];
    Vec3 on_edge = edge_point(edge, real_clamp(edge_along(edge, knot->at), 0, edge->length));
    if (vec_within(on_edge, knot->at, SNAP_DISTANCE))
      knot->at = on_edge;
    else if (!vec_within(on_edge, knot->at, OFF_EDGE))
      free_knot(path, knot);
  }
}

void obstacles_begin(Obstacles *obstacles, const Surroundings *surroundings, Path *path,
                     bool passing, int64_t tick) {
  obstacles->surroundings = surroundings;
  obstacles->passed_count = 0;
  obstacles->passes_all = obstacles->failed = false;
  obstacles->work_left = WORK_PER_TICK;
  Bounds bounds = {path->knots[0].at, path->knots[0].at};
  for (int i = 1; i < path->count; i++)
    bounds = bounds_include(bounds, path->knots[i].at);

  // The moving solids.
  obstacles->filter = OBSTACLES_ALL;
  obstacles->filter_owner = NOBODY;
  moving_solids_gather(&obstacles->moving, surroundings, bounds_grow(bounds, MOVING_MARGIN), tick);
  snap_to_moving_edges(obstacles, path);
  FOR_EACH_MOVING(solid, &obstacles->moving)
  if (!solid->is_passed && obstacle_lies_across(&solid->hull, path))
    moving_solids_pass(&obstacles->moving, solid->owner);

  // The terrain.
  bounds = bounds_grow(bounds, LISTING_MARGIN);
  list_solids(obstacles, bounds);
  for (int i = 0; i < obstacles->count; i++) {
    if (obstacles->solids[i] >= surroundings->terrain->count)
      continue;
    const Solid *solid = &surroundings->terrain->solids[obstacles->solids[i]];
    if (!(passing || solid->shape.flags & SHAPE_SWITCHED) ||
        !obstacle_lies_across(&solid->hull, path))
      continue;
    if (obstacles->passed_count == OBSTACLES_MAX_PASSED)
      obstacles->passes_all = true;
    else
      obstacles->passed[obstacles->passed_count++] = obstacles->solids[i];
  }
  if (obstacles_passing(obstacles))
    list_solids(obstacles, bounds);

  free_unheld_knots(obstacles, path);
}

void obstacles_filter(Obstacles *obstacles, ObstacleFilter filter, int32_t owner) {
  obstacles->filter = filter;
  obstacles->filter_owner = owner;
  list_solids(obstacles, obstacles->region);
}

void obstacles_pass_moving(Obstacles *obstacles, Path *path, int32_t owner) {
  moving_solids_pass(&obstacles->moving, owner);
  // However tangled the rope was, it must come free in this tick.
  obstacles->work_left = WORK_PER_TICK;
  list_solids(obstacles, obstacles->region);
  free_unheld_knots(obstacles, path);
}
