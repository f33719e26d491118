#include "common/motion/obstacles.h"

// Enough for all but the worst tangles, which then take a few ticks to pull tight.
enum { WORK_PER_TICK = 1500 };

static const double LISTING_MARGIN = 0.3;
static const double ACROSS_DEPTH = 10 * PATH_GAP; // A span this deep was never wrapped.

static bool is_passed(const Obstacles *obstacles, int32_t solid) {
  for (int i = 0; i < obstacles->passed_count; i++)
    if (obstacles->passed[i] == solid)
      return true;
  return obstacles->passes_all;
}

static bool counts(const Obstacles *obstacles, int32_t solid) {
  const Surroundings *surroundings = obstacles->surroundings;
  return surroundings_has(surroundings, &surroundings->terrain->solids[solid]) &&
         !is_passed(obstacles, solid);
}

static bool list_solids(Obstacles *obstacles, Bounds region) {
  obstacles->region = region;
  obstacles->count = 0;
  for (BvhQuery search = bvh_query(&obstacles->surroundings->terrain->bvh, region);
       bvh_next(&search);) {
    if (!counts(obstacles, search.id))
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

static bool lies_across(const Hull *hull, const Path *path) {
  for (int i = 1; i < path->count; i++)
    if (hull_entry(hull, path->knots[i - 1].at, path->knots[i].at, -ACROSS_DEPTH) <= 1)
      return true;
  return false;
}

void obstacles_begin(Obstacles *obstacles, const Surroundings *surroundings, Path *path,
                     bool passing) {
  obstacles->surroundings = surroundings;
  obstacles->passed_count = 0;
  obstacles->passes_all = obstacles->failed = false;
  obstacles->work_left = WORK_PER_TICK;
  Bounds bounds = {path->knots[0].at, path->knots[0].at};
  for (int i = 1; i < path->count; i++)
    bounds = bounds_include(bounds, path->knots[i].at);
  bounds = bounds_grow(bounds, LISTING_MARGIN);
  list_solids(obstacles, bounds);

  for (int i = 0; i < obstacles->count; i++) {
    const Solid *solid = &surroundings->terrain->solids[obstacles->solids[i]];
    if (!(passing || solid->shape.flags & SHAPE_SWITCHED) || !lies_across(&solid->hull, path))
      continue;
    if (obstacles->passed_count == OBSTACLES_MAX_PASSED)
      obstacles->passes_all = true;
    else
      obstacles->passed[obstacles->passed_count++] = obstacles->solids[i];
  }
  if (obstacles_passing(obstacles))
    list_solids(obstacles, bounds);

  for (Knot *knot = path->knots + 1; knot < path->knots + path->count - 1; knot++)
    if (knot->solid != NO_SOLID && !counts(obstacles, knot->solid)) {
      knot->solid = NO_SOLID; // It is held by nothing now, so the next shrink lets it go.
      path->settled = false;
    }
}
