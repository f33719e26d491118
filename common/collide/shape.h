// The convex shapes that the world is made of. Each has a signed distance function,
// shape_nearest, and contacts, rays and sweeps are all built on that.
#pragma once

#include <stdint.h>

#include "common/collide/surface.h"

Shape shape_box(Transform transform, Vec3 size);
Shape shape_cylinder(Transform transform, double radius, double height);
Shape shape_sphere(Vec3 centre, double radius);
void shapes_add(Shapes *shapes, Shape shape);

Bounds shape_bounds(const Shape *shape);

// No point of a shape goes farther than this between two of its poses.
double shape_travel(const Shape *from, const Shape *to);

Surface shape_nearest(const Shape *shape, Vec3 point);

// A ball that travels in a straight line. With radius 0 it is a ray.
typedef struct Sweep {
  Vec3 from, direction; // The direction has length 1.
  double length, radius;
} Sweep;

typedef struct Hit {
  double distance; // Travelled before the touch.
  Vec3 normal;
  unsigned flags; // Of the shape.
} Hit;

Bounds sweep_bounds(const Sweep *sweep);

// On a touch, fills `hit` and shortens the sweep to it, so a loop over shapes ends with the first.
bool shape_sweep(const Shape *shape, Sweep *sweep, Hit *hit);
