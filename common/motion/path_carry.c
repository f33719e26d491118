// Taking a path along with a solid that moves. Seen from that solid, it is everything else that
// moves, and path_move_knot can move a point without tunnelling. So a carry has two halves. The
// first finds where the path goes as if the mover were alone. The second takes it there as if the
// mover were absent. If the result touches neither, it is right; otherwise the rope is pinched
// between them.
#include "common/motion/path.h"

#include "common/motion/path_shrink.h"

enum { SHRINK_PASSES = 3 };

// Where each point of the path starts, and what it is to become.
typedef struct Moves {
  int count;
  Vec3 from[PATH_MAX_KNOTS];
  Knot to[PATH_MAX_KNOTS];
} Moves;

static Vec3 carried(const MovingSolid *mover, Vec3 point) {
  return transform_point(&mover->after, transform_local_point(&mover->before, point));
}

static bool is_within_travel(const Path *path, Obstacles *obstacles, int32_t owner) {
  FOR_EACH_MOVING(solid, &obstacles->moving)
  for (int i = 1; i < path->count && solid->owner == owner; i++)
    if (hull_entry(&solid->hull, path->knots[i - 1].at, path->knots[i].at, solid->travel + 0.01) <=
        1)
      return true;
  return false;
}

// Whether the line keeps out of every listed solid.
static bool is_clear(Obstacles *obstacles, Vec3 from, Vec3 to) {
  Bounds bounds = bounds_include((Bounds){from, from}, to);
  obstacles_cover(obstacles, bounds);
  for (int i = 0; i < obstacles->count; i++) {
    const Hull *hull = obstacles_hull(obstacles, obstacles->solids[i]);
    if (bounds_overlap(&hull->bounds, &bounds) && hull_entry(hull, from, to, -PATH_GAP / 2) <= 1)
      return false;
  }
  return true;
}

// A wrap point rides with the mover or stays where it is. It does what its own solid does, unless
// another is in the way. An end must stay.
static bool place_knots(const Path *path, Obstacles *obstacles, const MovingSolid *mover,
                        Knot *placed) {
  bool can_ride[PATH_MAX_KNOTS];
  for (int i = 0; i < path->count; i++)
    can_ride[i] = i > 0 && i < path->count - 1 &&
                  is_clear(obstacles, path->knots[i].at, carried(mover, path->knots[i].at));

  obstacles_filter(obstacles, OBSTACLES_ONLY_OWNER, mover->owner);
  for (int i = 0; i < path->count; i++) {
    const Knot *knot = &path->knots[i];
    const MovingSolid *own = moving_solids_find(&obstacles->moving, knot->solid);
    bool is_on_mover = own && own->owner == mover->owner;
    Vec3 ridden = carried(mover, knot->at);
    bool rides = can_ride[i] && is_on_mover;
    if (!rides && !is_clear(obstacles, ridden, knot->at)) {
      if (!can_ride[i])
        return false;
      rides = true;
    }
    placed[i] = *knot;
    if (rides)
      placed[i].at = ridden;
    if (rides != is_on_mover)
      placed[i].solid = NO_SOLID;
  }
  return true;
}

// Adds the wrap points that the mover makes in one span, and then the span's far end.
static bool plan_span(Moves *moves, Obstacles *obstacles, const MovingSolid *mover,
                      const Knot was[2], const Knot placed[2]) {
  Path span;
  path_reset(&span, carried(mover, was[0].at), carried(mover, was[1].at));
  if (!path_move_end(&span, obstacles, 0, placed[0].at, PATH_MAX_WRAPS) ||
      !path_move_end(&span, obstacles, 1, placed[1].at, PATH_MAX_WRAPS))
    return false;
  bool changed = true;
  for (int pass = 0; changed && pass < SHRINK_PASSES; pass++) {
    changed = false;
    for (int i = 1; i < span.count - 1;)
      i += path_shrink(&span, obstacles, i, &changed);
  }
  if (obstacles->failed || moves->count + span.count - 1 > PATH_MAX_KNOTS)
    return false;

  for (const Knot *knot = span.knots + 1; knot < span.knots + span.count - 1; knot++) {
    moves->from[moves->count] =
        vec_mix(was[0].at, was[1].at, vec_nearest_share(was[0].at, was[1].at, knot->at));
    moves->to[moves->count++] = *knot;
  }
  moves->from[moves->count] = was[1].at;
  moves->to[moves->count++] = placed[1];
  return true;
}

static bool plan_moves(Moves *moves, const Path *path, Obstacles *obstacles,
                       const MovingSolid *mover) {
  Knot placed[PATH_MAX_KNOTS];
  obstacles_filter(obstacles, OBSTACLES_EXCEPT_OWNER, mover->owner);
  if (!place_knots(path, obstacles, mover, placed))
    return false;

  moves->count = 1;
  moves->from[0] = path->knots[0].at;
  moves->to[0] = path->knots[0];
  for (int i = 0; i + 1 < path->count; i++)
    if (!plan_span(moves, obstacles, mover, &path->knots[i], &placed[i]))
      return false;
  return true;
}

static bool make_moves(Path *path, Obstacles *obstacles, const Moves *moves, int32_t owner) {
  path->count = moves->count;
  path->settled = false;
  for (int i = 0; i < moves->count; i++) {
    path->knots[i] = moves->to[i];
    path->knots[i].at = moves->from[i];
  }

  // A move adds points only next to its own, so go from the far end.
  obstacles_filter(obstacles, OBSTACLES_EXCEPT_OWNER, owner);
  for (int i = moves->count - 2; i > 0; i--) {
    bool changed = false;
    if (vec_equal(moves->from[i], moves->to[i].at))
      continue;
    if (!is_clear(obstacles, moves->from[i], moves->to[i].at))
      return false;
    path_move_knot(path, obstacles, i, moves->to[i].at, &changed);
  }

  FOR_EACH_MOVING(solid, &obstacles->moving)
  if (solid->owner == owner && obstacle_lies_across(&solid->hull, path))
    return false;
  return !obstacles->failed;
}

bool path_carry(Path *path, Obstacles *obstacles, const MovingSolid *mover, int max_wraps) {
  bool is_near = is_within_travel(path, obstacles, mover->owner);
  moving_solids_advance(&obstacles->moving, obstacles->surroundings->terrain, mover->owner);
  if (!is_near)
    return true;

  Moves moves;
  Path moved;
  obstacles->failed = false;
  bool is_carried = plan_moves(&moves, path, obstacles, mover) &&
                    make_moves(&moved, obstacles, &moves, mover->owner) &&
                    path_wraps(&moved) <= max_wraps;
  obstacles_filter(obstacles, OBSTACLES_ALL, NOBODY);
  if (is_carried)
    path_copy(path, &moved);
  return is_carried;
}
