#include "common/motion/haul.h"

static void slip(Tension *tension, int32_t owner) {
  obstacles_pass_moving(&tension->obstacles, &tension->rope->path, owner);
  tension->rope->state.slip_tick = tension->ends[0]->tick;
  tension->growth = tension->growth_to_come = 0;
}

void haul_let_go(Tension *tension, int max_wraps) {
  Path *path = &tension->rope->path;
  for (const Knot *knot = path->knots + 1; knot < path->knots + path->count - 1; knot++) {
    const MovingSolid *solid = moving_solids_find(&tension->obstacles.moving, knot->solid);
    if (solid && solid->travel > 0)
      slip(tension, solid->owner);
  }
  if (tension->rope->state.slip_tick != tension->ends[0]->tick)
    return;
  path_relax(path, &tension->obstacles, max_wraps);
  tension_measure(tension);
}

void haul_undo(Tension *tension, int max_wraps) {
  FOR_EACH_MOVING(solid, &tension->obstacles.moving)
  if (solid->travel > 0)
    slip(tension, solid->owner);
  path_relax(&tension->rope->path, &tension->obstacles, max_wraps);
}

bool haul_begin_tick(Tension *tension, int max_wraps) {
  Rope *rope = tension->rope;
  Obstacles *obstacles = &tension->obstacles;
  tension->growth = tension->growth_to_come = 0;
  if (obstacles->moving.count == 0)
    return false;

  // Carry the path with one entity at a time.
  double length_before = path_length(&rope->path);
  int32_t last_owner = NOBODY;
  FOR_EACH_MOVING(solid, &obstacles->moving) {
    if (solid->owner == last_owner || solid->is_passed || solid->travel == 0)
      continue;
    last_owner = solid->owner;
    if (!path_carry(&rope->path, obstacles, solid, max_wraps))
      slip(tension, solid->owner);
  }
  if (path_length(&rope->path) == length_before && rope->state.slip_tick != tension->ends[0]->tick)
    return true;

  // Find how much rope that has taken.
  path_relax(&rope->path, obstacles, max_wraps);
  double length = path_length(&rope->path);
  if (path_wraps(&rope->path) > 0)
    tension->growth = real_clamp(length - length_before, -HAUL_MAX_SPEED * TICK_SECONDS,
                                 HAUL_MAX_SPEED * TICK_SECONDS);
  if (length > rope->state.limit && length - length_before > HAUL_MAX_SPEED * TICK_SECONDS)
    haul_let_go(tension, max_wraps);
  return true;
}

void haul_clear_way(Tension *tension, int end, Vec3 to) {
  const Path *path = &tension->rope->path;
  Vec3 from = path->knots[end ? path->count - 1 : 0].at;
  FOR_EACH_MOVING(solid, &tension->obstacles.moving)
  if (!solid->is_passed && hull_entry(&solid->hull, from, to, 0) <= 1)
    slip(tension, solid->owner);
}
