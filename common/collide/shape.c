#include "common/collide/shape.h"

#include <assert.h>

#include "common/collide/track.h"

enum { SWEEP_MAX_STEPS = 24 };

static const double SWEEP_TOLERANCE = 1e-6;

Shape shape_box(Transform transform, Vec3 size) {
  return (Shape){.form = SHAPE_BOX, .transform = transform, .half = vec_scale(size, 0.5)};
}

Shape shape_cylinder(Transform transform, double radius, double height) {
  return (Shape){
      .form = SHAPE_CYLINDER, .transform = transform, .half = {radius, height / 2, radius}};
}

Shape shape_sphere(Vec3 centre, double radius) {
  return (Shape){
      .form = SHAPE_SPHERE, .transform = transform_at(centre), .half = {radius, radius, radius}};
}

void shapes_add(Shapes *shapes, Shape shape) {
  assert(shapes->count < SHAPES_MAX);
  shapes->at[shapes->count++] = shape;
}

static Vec3 absolute(Vec3 v) {
  return (Vec3){fabs(v.x), fabs(v.y), fabs(v.z)};
}

Bounds shape_bounds(const Shape *shape) {
  const Transform *transform = &shape->transform;
  Transform spread = {VEC_ZERO, absolute(transform->x), absolute(transform->y),
                      absolute(transform->z)};
  Vec3 reach = transform_direction(&spread, shape->half);
  return (Bounds){vec_sub(transform->origin, reach), vec_add(transform->origin, reach)};
}

static Surface round_about(Vec3 offset, double radius, Vec3 fallback) {
  double length = vec_length(offset);
  Vec3 normal = length > 1e-12 ? vec_scale(offset, 1 / length) : fallback;
  return (Surface){length - radius, normal, normal};
}

// The ramp's triangle, as if it had no end in x.
static Surface ramp_profile(const Shape *ramp, Vec3 local) {
  const Vec3 half = ramp->half;
  const Vec3 corners[3] = {{0, -half.y, -half.z}, {0, half.y, half.z}, {0, -half.y, half.z}};
  const Vec3 point = {0, local.y, local.z};
  Surface face = {.distance = -INFINITY};
  Vec3 top = {0, -2, 0};
  Vec3 nearest = corners[0];
  for (int i = 0; i < 3; i++) {
    Vec3 side = vec_sub(corners[(i + 1) % 3], corners[i]);
    Vec3 outward = vec_unit((Vec3){0, side.z, -side.y});
    Vec3 offset = vec_sub(point, corners[i]);
    Vec3 normal = transform_direction(&ramp->transform, outward);
    double height = vec_dot(offset, outward);
    if (height > face.distance)
      face = (Surface){height, normal, normal};
    if (height > 0 && normal.y > top.y)
      top = normal;
    Vec3 foot =
        vec_step(corners[i], side, real_clamp(vec_dot(offset, side) / vec_dot(side, side), 0, 1));
    if (vec_distance(point, foot) < vec_distance(point, nearest))
      nearest = foot;
  }
  if (face.distance <= 1e-9)
    return face;
  Surface outside =
      round_about(transform_direction(&ramp->transform, vec_sub(point, nearest)), 0, face.normal);
  outside.top = top;
  return outside;
}

Surface shape_nearest(const Shape *shape, Vec3 point) {
  const Transform *transform = &shape->transform;
  Vec3 local = transform_local_point(transform, point);
  Vec3 half = shape->half;
  switch (shape->form) {
  case SHAPE_BOX:
    return surface_intersect(surface_intersect(surface_slab(transform->x, local.x, half.x),
                                               surface_slab(transform->z, local.z, half.z)),
                             surface_slab(transform->y, local.y, half.y));
  case SHAPE_RAMP:
    return surface_intersect(ramp_profile(shape, local),
                             surface_slab(transform->x, local.x, half.x));
  case SHAPE_CYLINDER:
    return surface_intersect(
        round_about(transform_direction(transform, vec_flat(local)), half.x, transform->x),
        surface_slab(transform->y, local.y, half.y));
  case SHAPE_LOOP:
    return track_nearest(shape, local);
  case SHAPE_SPHERE:
    break;
  }
  return round_about(vec_sub(point, transform->origin), half.x, VEC_UP);
}

Bounds sweep_bounds(const Sweep *sweep) {
  Bounds line = bounds_include((Bounds){sweep->from, sweep->from},
                               vec_step(sweep->from, sweep->direction, sweep->length));
  return bounds_grow(line, sweep->radius);
}

// Conservative advancement. A convex shape lies wholly behind the tangent plane at its nearest
// spot. So it is always safe to advance to that plane, and a ball that moves away from it never
// touches.
bool shape_sweep(const Shape *shape, Sweep *sweep, Hit *hit) {
  double travelled = 0;
  for (int step = 0; step < SWEEP_MAX_STEPS; step++) {
    Surface surface = shape_nearest(shape, vec_step(sweep->from, sweep->direction, travelled));
    double gap = surface.distance - sweep->radius;
    double approach = -vec_dot(surface.normal, sweep->direction);
    if (gap < SWEEP_TOLERANCE && (approach > 0 || step > 0)) {
      *hit = (Hit){travelled, surface.normal, shape->flags};
      sweep->length = travelled;
      return true;
    }
    if (approach < 1e-9)
      return false;
    // Stop just short, where the normal is still that of the face that was met.
    travelled += (gap - SWEEP_TOLERANCE / 2) / approach;
    if (travelled > sweep->length)
      return false;
  }
  return false;
}

double shape_travel(const Shape *from, const Shape *to) {
  const Transform *a = &from->transform;
  const Transform *b = &to->transform;
  return vec_distance(a->origin, b->origin) + to->half.x * vec_distance(a->x, b->x) +
         to->half.y * vec_distance(a->y, b->y) + to->half.z * vec_distance(a->z, b->z);
}
