// A snag is a path that could be pulled shorter. This looks for one blindly: it strings beads along
// the path and nudges them at random, keeping each nudge that is no longer and sweeps through
// nothing. Its solids are boxes a hair slimmer than the rope's, tested by separating axes.
// It judges scenes of boxes only.
#include "tests/support/oracle.h"

enum { BEADS_MAX = 3 * PATH_MAX_KNOTS, NUDGES_PER_WRAP = 1500, LONGEST_GROUP = 7 };

static const double SLIMMER = 1e-4;

typedef struct Beads {
  int count, box_count;
  Vec3 at[BEADS_MAX];
  Shape boxes[64];
} Beads;

static bool separates(Vec3 axis, const Vec3 corners[3], Vec3 half) {
  double reach = fabs(axis.x) * half.x + fabs(axis.y) * half.y + fabs(axis.z) * half.z;
  double a = vec_dot(axis, corners[0]);
  double b = vec_dot(axis, corners[1]);
  double c = vec_dot(axis, corners[2]);
  return vec_dot(axis, axis) > 1e-28 &&
         (real_min(a, real_min(b, c)) > reach || real_max(a, real_max(b, c)) < -reach);
}

static bool triangle_meets_box(const Shape *box, Vec3 a, Vec3 b, Vec3 c) {
  static const Vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
  const Vec3 corners[] = {transform_local_point(&box->transform, a),
                          transform_local_point(&box->transform, b),
                          transform_local_point(&box->transform, c)};
  Vec3 half = box->half;
  for (int i = 0; i < 3; i++)
    if (separates(axes[i], corners, half))
      return false;
  for (int i = 0; i < 9; i++)
    if (separates(vec_cross(axes[i % 3], vec_sub(corners[(i / 3 + 1) % 3], corners[i / 3])),
                  corners, half))
      return false;
  return !separates(vec_cross(vec_sub(corners[1], corners[0]), vec_sub(corners[2], corners[0])),
                    corners, half);
}

static bool can_shift(const Beads *beads, int first, int end, Vec3 shift) {
  for (int i = first; i < end; i++) {
    Vec3 moved = vec_add(beads->at[i], shift);
    Vec3 behind = i > first ? vec_add(beads->at[i - 1], shift) : beads->at[i - 1];
    for (int box = 0; box < beads->box_count; box++)
      if (triangle_meets_box(&beads->boxes[box], behind, beads->at[i], moved) ||
          triangle_meets_box(&beads->boxes[box], beads->at[i], moved, beads->at[i + 1]))
        return false;
  }
  return true;
}

static void nudge(Beads *beads, const Level *level, const Path *path, Rng *rng) {
  int first = 1 + rng_below(rng, beads->count - 2);
  int end = first + 1 + rng_below(rng, 1 + rng_below(rng, LONGEST_GROUP));
  if (end > beads->count - 1)
    end = beads->count - 1;
  Vec3 before = beads->at[first - 1];
  Vec3 after = beads->at[end];

  Vec3 direction = rng_direction(rng);
  int32_t solid = path->knots[1 + rng_below(rng, path_wraps(path))].solid;
  int choice = rng_below(rng, 10);
  if (choice < 2) {
    direction = vec_unit(vec_sub(vec_mix(before, after, 0.5), beads->at[first]));
  } else if (choice < 7 && solid != NO_SOLID) {
    const Transform *frame = &level->terrain.solids[solid].shape.transform;
    const Vec3 axes[] = {frame->x, frame->y, frame->z};
    direction = vec_scale(axes[rng_below(rng, 3)], direction.x > 0 ? 1 : -1);
  }
  Vec3 shift = vec_scale(direction, exp(rng_between(rng, log(SLIMMER / 3), log(0.15))));
  double now = vec_distance(before, beads->at[first]) + vec_distance(beads->at[end - 1], after);
  double then = vec_distance(before, vec_add(beads->at[first], shift)) +
                vec_distance(vec_add(beads->at[end - 1], shift), after);
  if (then > now + SLIMMER / 150 || !can_shift(beads, first, end, shift))
    return;
  for (int i = first; i < end; i++)
    beads->at[i] = vec_add(beads->at[i], shift);
}

// Only the box's size is taken from the rope's hull, since a welded face has moved.
static Shape slimmed(const Solid *solid) {
  Shape box = solid->shape;
  Bounds local = bounds_around(VEC_ZERO, 0);
  for (int i = 0; i < solid->hull.edge_count; i++)
    local =
        bounds_include(local, transform_local_point(&box.transform, solid->hull.edges[i].start));
  for (const Edge *edge = solid->hull.edges; edge < solid->hull.edges + solid->hull.edge_count;
       edge++)
    local = bounds_include(local,
                           transform_local_point(&box.transform, edge_point(edge, edge->length)));
  local = bounds_grow(local, -SLIMMER);
  return shape_box(transform_shifted(&box.transform, vec_mix(local.low, local.high, 0.5)),
                   vec_sub(local.high, local.low));
}

double oracle_excess_length(const Level *level, const Path *path) {
  Beads beads = {0};
  Bounds around = bounds_around(path->knots[0].at, 0);
  for (int i = 0; i < path->count; i++) {
    Vec3 at = path->knots[i].at;
    around = bounds_include(around, at);
    beads.at[beads.count++] = at;
    double span = i + 1 < path->count ? vec_distance(at, path->knots[i + 1].at) : 0;
    if (span < 0.02)
      continue;
    double share = real_min(0.3, 0.03 / span);
    beads.at[beads.count++] = vec_mix(at, path->knots[i + 1].at, share);
    beads.at[beads.count++] = vec_mix(at, path->knots[i + 1].at, 1 - share);
  }
  around = bounds_grow(around, 1);
  for (const Solid *solid = level->terrain.solids;
       solid < level->terrain.solids + level->terrain.count; solid++) {
    Bounds bounds = shape_bounds(&solid->shape);
    if (bounds_overlap(&bounds, &around))
      beads.boxes[beads.box_count++] = slimmed(solid);
  }

  Rng rng = {11};
  for (int i = 0; i < NUDGES_PER_WRAP * path_wraps(path); i++)
    nudge(&beads, level, path, &rng);
  double length = 0;
  for (int i = 1; i < beads.count; i++)
    length += vec_distance(beads.at[i - 1], beads.at[i]);
  return path_length(path) - length - 4 * SLIMMER * path_wraps(path);
}
