// A solid as the rope sees it: flat faces and straight edges, a skin's width outside the shape.
// A cylinder is a prism to the rope, and a sphere a ball of facets.
#pragma once

#include "common/base/memory.h"
#include "common/collide/shape.h"

#define HULL_SKIN 0.02

enum { HULL_MAX_PLANES = 42, HULL_MAX_EDGES = 3 * HULL_MAX_PLANES };

typedef struct Plane {
  Vec3 normal;
  double offset;
} Plane;

typedef struct Edge {
  Vec3 start, direction; // The direction has length 1.
  double length;
} Edge;

typedef struct Hull {
  Bounds bounds;
  Plane *planes;
  const Edge *edges;
  int plane_count, edge_count;
} Hull;

// In two steps, so that faces can be welded to their neighbours' in between.
Hull hull_make_faces(const Shape *shape, Arena *arena);
void hull_make_edges(Hull *hull, Vec3 centre, Arena *arena);

// Moves a hull that was made round the origin to `pose`. It is stored in `planes` and `edges`.
Hull hull_posed(const Hull *local, const Transform *pose, Plane *planes, Edge *edges);

static inline double plane_height(const Plane *plane, Vec3 point) {
  return vec_dot(plane->normal, point) - plane->offset;
}

static inline double edge_along(const Edge *edge, Vec3 point) {
  return vec_dot(vec_sub(point, edge->start), edge->direction);
}

static inline Vec3 edge_point(const Edge *edge, double along) {
  return vec_step(edge->start, edge->direction, along);
}

// True if `point` is inside, or within `margin` of every face.
bool hull_contains(const Hull *hull, Vec3 point, double margin);

// The share of the way from `from` to `to` at which the line is first inside the hull grown by
// `margin`, or more than 1 if it never is.
double hull_entry(const Hull *hull, Vec3 from, Vec3 to, double margin);

// The index of the edge nearest to `point`; `distance` is how far that is.
int hull_nearest_edge(const Hull *hull, Vec3 point, double *distance);
