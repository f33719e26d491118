#include "common/motion/moving_solids.h"

#include <assert.h>

enum { MOST_PARTS = 2 * MOVING_SOLIDS_MAX };

static const double HULL_OVERHANG = 0.15; // The most that a hull stands out from its shape.

static void pose(MovingSolid *solid, const Terrain *terrain, const Transform *transform) {
  const Hull *local = &terrain->moving_hulls[solid->id - terrain->count];
  assert(local->plane_count <= MOVING_MAX_PLANES && local->edge_count <= MOVING_MAX_EDGES);
  solid->hull = hull_posed(local, transform, solid->planes, solid->edges);
}

static double travel_of(const Part *part) {
  if (transform_equal(&part->before, &part->shape.transform))
    return 0;
  Shape after = part->shape;
  after.half = vec_add(after.half, (Vec3){HULL_OVERHANG, HULL_OVERHANG, HULL_OVERHANG});
  Shape before = after;
  before.transform = part->before;
  return shape_travel(&before, &after);
}

void moving_solids_gather(MovingSolids *solids, const Surroundings *surroundings, Bounds region,
                          int64_t tick) {
  solids->count = 0;
  if (surroundings->terrain->moving_count == 0)
    return;

  Part parts[MOST_PARTS];
  int count = surroundings->parts(surroundings->context, region, tick, parts, MOST_PARTS);
  for (const Part *part = parts; part < parts + count && solids->count < MOVING_SOLIDS_MAX;
       part++) {
    if (!(part->shape.flags & SHAPE_WRAPPED))
      continue;
    MovingSolid *solid = &solids->at[solids->count++];
    solid->id = part->solid;
    solid->owner = part_entity(part->id);
    solid->is_passed = false;
    solid->before = part->before;
    solid->after = part->shape.transform;
    solid->travel = travel_of(part);
    pose(solid, surroundings->terrain, &solid->before);
  }
}

const MovingSolid *moving_solids_find(const MovingSolids *solids, int32_t id) {
  for (int i = 0; i < solids->count; i++)
    if (solids->at[i].id == id)
      return &solids->at[i];
  return NULL;
}

void moving_solids_advance(MovingSolids *solids, const Terrain *terrain, int32_t owner) {
  FOR_EACH_MOVING(solid, solids)
  if (solid->owner == owner)
    pose(solid, terrain, &solid->after);
}

void moving_solids_pass(MovingSolids *solids, int32_t owner) {
  FOR_EACH_MOVING(solid, solids)
  solid->is_passed |= solid->owner == owner;
}
