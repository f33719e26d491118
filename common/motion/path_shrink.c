// A triangle A, P, B is worked on in coordinates of its own, A = (0, 0), P = (0.5, 1), B = (1, 0),
// which stay well behaved when the triangle in space is as thin as a line.
#include "common/motion/path_shrink.h"

#include <string.h>

enum { POLYGON_MAX = HULL_MAX_PLANES + 4, CORNERS_MAX = 512 };

static const double SAME_POINT = PATH_GAP / 10;

typedef struct Corner {
  double u, v;
  int32_t solid;
} Corner;

typedef struct Triangle {
  Vec3 a, p, b;
} Triangle;

static Vec3 triangle_point(const Triangle *triangle, Corner corner) {
  Vec3 on_base = vec_step(triangle->a, vec_sub(triangle->b, triangle->a), corner.u - corner.v / 2);
  return vec_step(on_base, vec_sub(triangle->p, triangle->a), corner.v);
}

// One step of Sutherland-Hodgman clipping. It keeps the part of a polygon where base + u * per_u +
// v * per_v is not above zero.
static int cut(Corner *polygon, int count, double base, double per_u, double per_v) {
  Corner kept[POLYGON_MAX];
  int kept_count = 0;
  Corner from = polygon[count - 1];
  double from_height = base + from.u * per_u + from.v * per_v;
  for (int i = 0; i < count && kept_count < POLYGON_MAX - 1; i++) {
    Corner to = polygon[i];
    double to_height = base + to.u * per_u + to.v * per_v;
    if ((from_height <= 0) != (to_height <= 0)) {
      double share = from_height / (from_height - to_height);
      kept[kept_count++] =
          (Corner){.u = from.u + share * (to.u - from.u), .v = from.v + share * (to.v - from.v)};
    }
    if (to_height <= 0)
      kept[kept_count++] = to;
    from = to;
    from_height = to_height;
  }
  for (int i = 0; i < kept_count; i++)
    polygon[i] = kept[i];
  return kept_count;
}

// The part of the triangle inside the hull grown by `margin`. Returns its number of corners.
static int clip(const Hull *hull, double margin, const Triangle *triangle, Corner *polygon) {
  struct Heights {
    double a, p, b;
  } crossing[HULL_MAX_PLANES];

  int crossing_count = 0;
  for (const Plane *plane = hull->planes; plane < hull->planes + hull->plane_count; plane++) {
    double a = plane_height(plane, triangle->a) - margin;
    double p = plane_height(plane, triangle->p) - margin;
    double b = plane_height(plane, triangle->b) - margin;
    if (real_min(a, real_min(p, b)) > 0)
      return 0;
    if (real_max(a, real_max(p, b)) > 0)
      crossing[crossing_count++] = (struct Heights){a, p, b};
  }

  polygon[0] = (Corner){.u = 0, .v = 0};
  polygon[1] = (Corner){.u = 0.5, .v = 1};
  polygon[2] = (Corner){.u = 1, .v = 0};
  int count = 3;
  for (int i = 0; i < crossing_count && count > 0; i++)
    count = cut(polygon, count, crossing[i].a, crossing[i].b - crossing[i].a,
                crossing[i].p - (crossing[i].a + crossing[i].b) / 2);
  return count;
}

bool path_blocks(const Hull *hull, Vec3 a, Vec3 b, Vec3 c) {
  Corner polygon[POLYGON_MAX];
  return clip(hull, -PATH_GAP, &(Triangle){a, b, c}, polygon) > 0;
}

static Knot knot_on(const Obstacles *obstacles, int32_t solid, Vec3 at) {
  double distance;
  return (Knot){.at = at,
                .solid = solid,
                .edge =
                    (int16_t)hull_nearest_edge(obstacles_hull(obstacles, solid), at, &distance)};
}

// The upper convex outline of the corners from A to B, by gift wrapping. Returns its knots.
static int outline(const Obstacles *obstacles, const Triangle *triangle, const Corner *corners,
                   int corner_count, Knot *knots) {
  int count = 0;
  Corner at = {.u = 0, .v = 0};
  Vec3 last = triangle->a;
  while (count < PATH_MAX_KNOTS) {
    const Corner *next = NULL;
    double run = 1 - at.u;
    double rise = -at.v;
    for (const Corner *corner = corners; corner < corners + corner_count; corner++)
      if (corner->u - at.u > 1e-13 && run * (corner->v - at.v) > rise * (corner->u - at.u)) {
        next = corner;
        run = corner->u - at.u;
        rise = corner->v - at.v;
      }
    if (!next)
      break;
    at = *next;
    Vec3 point = triangle_point(triangle, at);
    if (vec_within(point, last, SAME_POINT) || vec_within(point, triangle->b, SAME_POINT))
      continue;
    knots[count++] = knot_on(obstacles, at.solid, point);
    last = point;
  }
  return count;
}

// Puts `count` knots in place of the one at `index`.
static bool splice(Path *path, Obstacles *obstacles, int index, const Knot *knots, int count) {
  if (path->count + count - 1 > PATH_MAX_KNOTS) {
    obstacles->failed = true;
    return false;
  }
  Knot *at = &path->knots[index];
  memmove(at + count, at + 1, (size_t)(path->count - index - 1) * sizeof *at);
  for (int i = 0; i < count; i++)
    at[i] = knots[i];
  path->count += count - 1;
  return true;
}

int path_shrink(Path *path, Obstacles *obstacles, int index, bool *changed) {
  Knot *knot = &path->knots[index];
  const Triangle triangle = {knot[-1].at, knot->at, knot[1].at};
  Corner corners[CORNERS_MAX];
  obstacles->work_left--;

  // A knot that its own solid still holds stays.
  if (knot->solid != NO_SOLID) {
    const Hull *own = obstacles_hull(obstacles, knot->solid);
    if (hull_contains(own, knot->at, PATH_ON_HULL) && clip(own, -PATH_GAP, &triangle, corners))
      return 1;
  }

  // Collect the corners of every solid's part of the triangle.
  Bounds bounds =
      bounds_include(bounds_include((Bounds){triangle.a, triangle.a}, triangle.p), triangle.b);
  obstacles_cover(obstacles, bounds);
  int corner_count = 0;
  for (int i = 0; i < obstacles->count && !obstacles->failed; i++) {
    int32_t solid = obstacles->solids[i];
    const Hull *hull = obstacles_hull(obstacles, solid);
    if (!bounds_overlap(&hull->bounds, &bounds) ||
        !clip(hull, -PATH_GAP, &triangle, corners + corner_count))
      continue;
    if (hull_contains(hull, knot->at, PATH_ON_HULL)) {
      *knot = knot_on(obstacles, solid, knot->at);
      *changed = true;
      return 1;
    }
    for (int added = clip(hull, PATH_ON_HULL / 8, &triangle, corners + corner_count); added > 0;
         added--)
      corners[corner_count++].solid = solid;
    obstacles->failed = corner_count > CORNERS_MAX - POLYGON_MAX;
  }
  if (obstacles->failed)
    return 1;

  // Replace the knot with their convex outline.
  Knot knots[PATH_MAX_KNOTS];
  int count = outline(obstacles, &triangle, corners, corner_count, knots);
  *changed |= count > 0 || knot->solid != NO_SOLID;
  return splice(path, obstacles, index, knots, count) ? count : 1;
}

int path_move_knot(Path *path, Obstacles *obstacles, int index, Vec3 to, bool *changed) {
  bool has_before = index > 0;
  bool has_after = index < path->count - 1;
  Knot copy = {.at = path->knots[index].at, .solid = NO_SOLID};
  Knot knots[3] = {copy, path->knots[index], copy};
  knots[1].at = to;
  if (!splice(path, obstacles, index, knots + !has_before, 1 + has_before + has_after))
    return index;
  if (has_before)
    index += path_shrink(path, obstacles, index, changed);
  if (has_after)
    path_shrink(path, obstacles, index + 1, changed);
  return index;
}
