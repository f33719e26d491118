#include "common/collide/surface.h"

Surface surface_slab(Vec3 axis, double along, double half) {
  Vec3 normal = along < 0 ? vec_scale(axis, -1) : axis;
  return (Surface){fabs(along) - half, normal, normal};
}

Surface surface_intersect(Surface a, Surface b) {
  if (a.distance <= 0 || b.distance <= 0)
    return a.distance > b.distance ? a : b;
  double distance = sqrt(a.distance * a.distance + b.distance * b.distance);
  Vec3 normal =
      vec_step(vec_scale(a.normal, a.distance / distance), b.normal, b.distance / distance);
  return (Surface){distance, normal, a.top.y > b.top.y ? a.top : b.top};
}
