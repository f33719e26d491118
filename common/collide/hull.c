#include "common/collide/hull.h"

#include <assert.h>
#include <string.h>

#include "common/base/trig.h"

enum { CYLINDER_SIDES = 12 };

// A character must always be outside every hull, so the corners of a large round shape's hull may
// stand out no more than this. Its facets are sunk into the shape instead.
static const double MOST_BULGE = 0.12;
static const double CYLINDER_BULGE = 0.0353; // Of the radius, where a facet touches the shape.
static const double SPHERE_BULGE = 0.071;

typedef struct Planes {
  const Transform *transform;
  int count;
  Plane at[HULL_MAX_PLANES];
} Planes;

static void add_plane(Planes *planes, Vec3 local_normal, double distance) {
  Vec3 normal = transform_direction(planes->transform, local_normal);
  planes->at[planes->count++] =
      (Plane){normal, vec_dot(normal, planes->transform->origin) + distance + HULL_SKIN};
}

static void add_slab(Planes *planes, Vec3 local_normal, double half) {
  add_plane(planes, local_normal, half);
  add_plane(planes, vec_scale(local_normal, -1), half);
}

static double facet_distance(double radius, double bulge) {
  return real_min(radius, (radius + MOST_BULGE) / (1 + bulge));
}

// Faces toward the 12 corners of an icosahedron and the middles of its 30 edges.
static void add_ball(Planes *planes, double radius) {
  const double golden = (1 + sqrt(5)) / 2;
  Vec3 corners[12];
  for (int i = 0; i < 4; i++) {
    double a = i & 1 ? 1 : -1;
    double b = i & 2 ? golden : -golden;
    corners[i] = (Vec3){0, a, b};
    corners[i + 4] = (Vec3){a, b, 0};
    corners[i + 8] = (Vec3){b, 0, a};
  }
  double distance = facet_distance(radius, SPHERE_BULGE);
  for (int i = 0; i < 12; i++) {
    add_plane(planes, vec_unit(corners[i]), distance);
    for (int j = 0; j < i; j++)
      if (vec_within(corners[i], corners[j], 2.1))
        add_plane(planes, vec_unit(vec_add(corners[i], corners[j])), distance);
  }
}

static void add_faces(Planes *planes, const Shape *shape) {
  Vec3 half = shape->half;
  if (shape->form == SHAPE_SPHERE) {
    add_ball(planes, half.x);
    return;
  }
  add_slab(planes, VEC_UP, half.y);
  if (shape->form == SHAPE_CYLINDER) {
    for (int side = 0; side < CYLINDER_SIDES / 2; side++) {
      double degrees = 360.0 * side / CYLINDER_SIDES;
      add_slab(planes, (Vec3){trig_cos(degrees), 0, trig_sin(degrees)},
               facet_distance(half.x, CYLINDER_BULGE));
    }
    return;
  }
  // A ramp keeps all of its box's faces, which blunt the skin at its two sharp edges.
  add_slab(planes, (Vec3){1, 0, 0}, half.x);
  add_slab(planes, (Vec3){0, 0, 1}, half.z);
  if (shape->form == SHAPE_RAMP)
    add_plane(planes, vec_unit((Vec3){0, half.z, -half.y}), 0);
}

// Where two faces meet: the line that their planes share, cut short by all the others.
static bool find_edge(const Hull *hull, Vec3 centre, int first, int second, Edge *edge) {
  const Plane *a = &hull->planes[first];
  const Plane *b = &hull->planes[second];
  Vec3 along = vec_cross(a->normal, b->normal);
  double squared = vec_dot(along, along);
  if (squared < 1e-12)
    return false;
  Vec3 point = vec_step(centre, vec_cross(b->normal, along), -plane_height(a, centre) / squared);
  point = vec_step(point, vec_cross(along, a->normal), -plane_height(b, centre) / squared);
  along = vec_unit(along);

  double low = -INFINITY;
  double high = INFINITY;
  for (int i = 0; i < hull->plane_count; i++) {
    if (i == first || i == second)
      continue;
    double height = plane_height(&hull->planes[i], point);
    double slope = vec_dot(hull->planes[i].normal, along);
    if (slope > 1e-9)
      high = real_min(high, -height / slope);
    else if (slope < -1e-9)
      low = real_max(low, -height / slope);
    else if (height > 0)
      return false;
  }
  *edge = (Edge){vec_step(point, along, low), along, high - low};
  return edge->length > 1e-7;
}

Hull hull_make_faces(const Shape *shape, Arena *arena) {
  Planes planes = {.transform = &shape->transform};
  add_faces(&planes, shape);
  size_t size = (size_t)planes.count * sizeof(Plane);
  return (Hull){.planes = memcpy(arena_alloc(arena, size, 1), planes.at, size),
                .plane_count = planes.count};
}

void hull_make_edges(Hull *hull, Vec3 centre, Arena *arena) {
  Edge edges[HULL_MAX_EDGES];
  Bounds bounds = bounds_around(centre, 0);
  for (int first = 0; first < hull->plane_count; first++)
    for (int second = first + 1; second < hull->plane_count; second++) {
      Edge edge;
      if (!find_edge(hull, centre, first, second, &edge))
        continue;
      assert(hull->edge_count < HULL_MAX_EDGES);
      edges[hull->edge_count++] = edge;
      bounds = bounds_include(bounds_include(bounds, edge.start), edge_point(&edge, edge.length));
    }
  size_t size = (size_t)hull->edge_count * sizeof(Edge);
  hull->edges = memcpy(arena_alloc(arena, size, 1), edges, size);
  hull->bounds = bounds_grow(bounds, 1e-6);
}

Hull hull_posed(const Hull *local, const Transform *pose, Plane *planes, Edge *edges) {
  for (int i = 0; i < local->plane_count; i++) {
    Vec3 normal = transform_direction(pose, local->planes[i].normal);
    planes[i] = (Plane){normal, local->planes[i].offset + vec_dot(normal, pose->origin)};
  }
  for (int i = 0; i < local->edge_count; i++)
    edges[i] = (Edge){transform_point(pose, local->edges[i].start),
                      transform_direction(pose, local->edges[i].direction), local->edges[i].length};
  Shape box = {.transform = *pose,
               .half = vec_max(local->bounds.high, vec_scale(local->bounds.low, -1))};
  return (Hull){shape_bounds(&box), planes, edges, local->plane_count, local->edge_count};
}

bool hull_contains(const Hull *hull, Vec3 point, double margin) {
  for (int i = 0; i < hull->plane_count; i++)
    if (plane_height(&hull->planes[i], point) > margin)
      return false;
  return true;
}

double hull_entry(const Hull *hull, Vec3 from, Vec3 to, double margin) {
  const double never = 2;
  double enter = 0;
  double leave = 1;
  for (int i = 0; i < hull->plane_count; i++) {
    double start = plane_height(&hull->planes[i], from) - margin;
    double end = plane_height(&hull->planes[i], to) - margin;
    if (start > 0 && end > 0)
      return never;
    if (start > 0)
      enter = real_max(enter, start / (start - end));
    else if (end > 0)
      leave = real_min(leave, start / (start - end));
  }
  return enter <= leave ? enter : never;
}

int hull_nearest_edge(const Hull *hull, Vec3 point, double *distance) {
  int nearest = 0;
  double least = INFINITY;
  for (int i = 0; i < hull->edge_count; i++) {
    const Edge *edge = &hull->edges[i];
    Vec3 gap =
        vec_sub(point, edge_point(edge, real_clamp(edge_along(edge, point), 0, edge->length)));
    double squared = vec_dot(gap, gap);
    if (squared < least) {
      least = squared;
      nearest = i;
    }
  }
  *distance = sqrt(least);
  return nearest;
}
