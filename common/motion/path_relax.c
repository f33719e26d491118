// Pulling a path tight: plan where the wrap points would slide, stop each at whatever is in its
// way, move them there, and let go of those that no longer hold anything.
#include "common/motion/path_shrink.h"
#include "common/motion/path_slide.h"

enum { MOST_ROUNDS = 12, MOST_PLANS = 8, MOST_SHRINK_PASSES = 4 };

// A point may pass the end of its edge by this much, so that it slides off and is attached anew.
static const double OVERSHOOT = 0.005;
static const double HOP_RANGE = 0.02;
static const double STILL = 1e-7;
static const double ON_EDGE = 1e-5;
static const double NO_LONGER = 0.002; // The smoothing in rails_solve may cost this much length.

typedef struct Plan {
  int count;
  Rail rails[PATH_MAX_KNOTS];
  Vec3 to[PATH_MAX_KNOTS];
  int32_t wall[PATH_MAX_KNOTS]; // The solid that stops each slide.
} Plan;

static const Edge *edge_of(const Obstacles *obstacles, const Knot *knot) {
  return &obstacles_hull(obstacles, knot->solid)->edges[knot->edge];
}

static bool shrink_all(Path *path, Obstacles *obstacles) {
  bool any = false;
  for (int pass = 0; pass < MOST_SHRINK_PASSES; pass++) {
    bool changed = false;
    for (int i = 1; i < path->count - 1;)
      i += path_shrink(path, obstacles, i, &changed);
    if (!changed)
      break;
    any = true;
  }
  return any;
}

// The first solid that a knot's slide runs into and that would catch the rope, and the share of
// the slide that comes before it.
static int32_t find_wall(Obstacles *obstacles, const Knot *knot, Vec3 to, double *share) {
  Bounds bounds = bounds_include((Bounds){to, to}, knot->at);
  obstacles_cover(obstacles, bounds);
  int32_t wall = NO_SOLID;
  *share = 1;
  for (int i = 0; i < obstacles->count; i++) {
    const Hull *hull = obstacles_hull(obstacles, obstacles->solids[i]);
    if (obstacles->solids[i] == knot->solid || !bounds_overlap(&hull->bounds, &bounds))
      continue;
    double entry = hull_entry(hull, knot->at, to, PATH_ON_HULL / 2);
    if (entry <= *share && (path_blocks(hull, knot[-1].at, knot->at, to) ||
                            path_blocks(hull, to, knot->at, knot[1].at))) {
      *share = entry;
      wall = obstacles->solids[i];
    }
  }
  return wall;
}

static void lay_rails(Plan *plan, const Path *path, const Obstacles *obstacles) {
  plan->count = path->count;
  for (int i = 0; i < path->count; i++) {
    const Knot *knot = &path->knots[i];
    plan->wall[i] = NO_SOLID;
    plan->rails[i] = (Rail){.start = knot->at};
    if (knot->solid == NO_SOLID)
      continue;
    const Edge *edge = edge_of(obstacles, knot);
    double high = edge->length + OVERSHOOT;
    plan->rails[i] =
        (Rail){edge->start, edge->direction,
               real_clamp(edge_along(edge, knot->at), -OVERSHOOT, high), -OVERSHOOT, high};
  }
}

// Shortens the rail of each point whose slide meets a wall. Returns whether any did.
static bool stop_at_walls(Plan *plan, const Path *path, Obstacles *obstacles) {
  bool any = false;
  for (int i = 1; i < plan->count - 1; i++) {
    const Knot *knot = &path->knots[i];
    Rail *rail = &plan->rails[i];
    Vec3 to = rail_point(rail);
    if (vec_within(knot->at, to, STILL))
      continue;
    double share;
    int32_t wall = find_wall(obstacles, knot, to, &share);
    if (wall == NO_SOLID)
      continue;
    plan->wall[i] = wall;
    Vec3 stop = vec_mix(knot->at, to, share);
    if (vec_within(stop, to, STILL))
      continue;
    bool forward = vec_dot(vec_sub(to, knot->at), rail->direction) > 0;
    rail->at = vec_dot(vec_sub(stop, rail->start), rail->direction);
    if (forward)
      rail->high = rail->at;
    else
      rail->low = rail->at;
    any = true;
  }
  return any;
}

// Two points on edges that end at one corner pin each other there. Both hop over it together.
static void hop_corners(Plan *plan, const Path *path, const Obstacles *obstacles) {
  Vec3 *to = plan->to;
  for (int i = 1; i + 2 < plan->count; i++) {
    if (path->knots[i].solid == NO_SOLID || path->knots[i + 1].solid == NO_SOLID ||
        !vec_within(to[i], to[i + 1], HOP_RANGE))
      continue;
    Vec3 corner[2];
    Vec3 past[2];
    for (int k = 0; k < 2; k++) {
      const Edge *edge = edge_of(obstacles, &path->knots[i + k]);
      bool far_end = plan->rails[i + k].at > edge->length / 2;
      corner[k] = edge_point(edge, far_end ? edge->length : 0);
      past[k] = vec_step(corner[k], edge->direction, far_end ? OVERSHOOT : -OVERSHOOT);
    }
    double now = vec_distance(to[i - 1], to[i]) + vec_distance(to[i], to[i + 1]) +
                 vec_distance(to[i + 1], to[i + 2]);
    if (!vec_within(corner[0], corner[1], PATH_GAP) ||
        vec_distance(to[i - 1], corner[0]) + vec_distance(corner[0], to[i + 2]) > now)
      continue;
    to[i] = past[0];
    to[++i] = past[1];
  }
}

// All walls are found before anything moves. One at a time, the points would push each other back
// and forth for ever.
static void make_plan(Plan *plan, const Path *path, Obstacles *obstacles) {
  lay_rails(plan, path, obstacles);
  for (int plans = 0; plans < MOST_PLANS; plans++) {
    obstacles->work_left -= rails_solve(plan->rails, plan->count);
    if (!stop_at_walls(plan, path, obstacles))
      break;
  }
  for (int i = 0; i < plan->count; i++)
    plan->to[i] = rail_point(&plan->rails[i]);
  hop_corners(plan, path, obstacles);
}

// A point that is stopped on one of its wall's edges goes on along that edge.
static bool change_edge(Knot *knot, const Obstacles *obstacles, int32_t wall) {
  if (wall == NO_SOLID || knot->changed_edge ||
      !hull_contains(obstacles_hull(obstacles, wall), knot->at, PATH_ON_HULL))
    return false;
  double distance;
  int edge = hull_nearest_edge(obstacles_hull(obstacles, wall), knot->at, &distance);
  if (distance > ON_EDGE)
    return false;
  *knot = (Knot){.at = knot->at, .solid = wall, .edge = (int16_t)edge, .changed_edge = true};
  return true;
}

// Returns whether the path now wraps anything differently, so that the plan must be made again.
static bool follow_plan(Plan *plan, Path *path, Obstacles *obstacles) {
  bool changed = false;
  for (int planned = 1; planned < plan->count - 1 && !obstacles->failed; planned++) {
    // Moves add knots only next to the one that moved, so count from the far end.
    int index = path->count - (plan->count - planned);
    const Knot *knot = &path->knots[index];
    Vec3 to = plan->to[planned];
    if (!vec_within(knot->at, to, STILL)) {
      double share;
      int32_t wall = find_wall(obstacles, knot, to, &share);
      if (wall != NO_SOLID) {
        plan->wall[planned] = wall;
        to = vec_mix(knot->at, to, share);
        changed |= !vec_within(to, plan->to[planned], PATH_GAP);
      }
      index = path_move_knot(path, obstacles, index, to, &changed);
    }
    changed |= change_edge(&path->knots[index], obstacles, plan->wall[planned]);
  }
  return shrink_all(path, obstacles) || changed;
}

void path_relax(Path *path, Obstacles *obstacles, int max_wraps) {
  if (path->settled || path->count == 2)
    return;
  for (int i = 1; i < path->count - 1; i++)
    path->knots[i].changed_edge = false;
  obstacles->failed = false;

  Path best;
  path_copy(&best, path);
  double best_length = path_length(path);
  double length = best_length;

  // A slide can leave a tangle longer than it found it. What the shrink has let go must stay free.
  bool has_shrunk = shrink_all(path, obstacles) || path->count < best.count;
  if (has_shrunk && obstacles->surroundings->tuning->steady_rope && path_wraps(path) <= max_wraps &&
      !obstacles->failed) {
    length = best_length = path_length(path);
    path_copy(&best, path);
  }

  bool changed = true;
  for (int round = 0;
       changed && round < MOST_ROUNDS && obstacles->work_left > 0 && !obstacles->failed; round++) {
    Plan plan;
    make_plan(&plan, path, obstacles);
    changed = follow_plan(&plan, path, obstacles);
    length = path_length(path);
    if (changed && length < best_length && path_wraps(path) <= max_wraps && !obstacles->failed) {
      best_length = length;
      path_copy(&best, path);
    }
  }
  path->settled = !changed;
  if (changed || length > best_length + NO_LONGER || path_wraps(path) > max_wraps ||
      obstacles->failed)
    path_copy(path, &best);
}
