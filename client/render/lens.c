#include "client/render/lens.h"

#include "common/base/trig.h"

static double half_height(const Lens *lens) {
  return tan(lens->fov_degrees / 2 * RADIANS_PER_DEGREE);
}

Vec3 lens_spread(const Lens *lens) {
  return (Vec3){half_height(lens) * lens->aspect, half_height(lens), 1};
}

Vec3 lens_project(const Lens *lens, Vec3 point) {
  Vec3 local = transform_local_point(&lens->transform, point);
  double reach = real_max(fabs(local.z), 1e-6) * half_height(lens);
  return (Vec3){-local.x / (reach * lens->aspect), local.y / reach, local.z};
}

Vec3 lens_ray(const Lens *lens, double x, double y) {
  return vec_unit(transform_direction(
      &lens->transform, (Vec3){-x * half_height(lens) * lens->aspect, y * half_height(lens), 1}));
}

// In radians, to the left of the lens's axis and above it.
typedef struct Bearing {
  double x, y;
} Bearing;

static Bearing bearing(const Lens *lens, Vec3 point) {
  Vec3 local = transform_local_point(&lens->transform, point);
  return (Bearing){atan2(local.x, local.z), atan2(local.y, hypot(local.x, local.z))};
}

static double excess(double value, double limit) {
  return value - real_clamp(value, -limit, limit);
}

// Turns the lens just enough to bring the point within `share` of the picture.
static void turn_to_keep(Lens *lens, Vec3 point, double share) {
  Vec3 local = transform_local_point(&lens->transform, point);
  double height = share * half_height(lens);
  Bearing angles = bearing(lens, point);
  double left = excess(angles.x, atan(height * lens->aspect));
  double up = excess(angles.y, atan(height * cos(angles.x - left)));
  if ((left == 0 && up == 0) || vec_equal(local, VEC_ZERO))
    return;

  Vec3 axis = transform_direction(&lens->transform,
                                  (Vec3){sin(left) * cos(up), sin(up), cos(left) * cos(up)});

  // The lens stays level, and never tips over the vertical.
  Vec3 old_way = vec_unit(vec_flat(lens->transform.z));
  Vec3 way =
      vec_dot(axis, old_way) > 0 || fabs(axis.y) < 0.9 ? vec_flat(axis) : vec_scale(old_way, 1e-3);
  double steepest = tan(LENS_STEEPEST * RADIANS_PER_DEGREE) * vec_length(way);
  way.y = real_clamp(axis.y, -steepest, steepest);
  lens->transform = transform_facing(lens->transform.origin, way);
}

// How far out a place is, where 1 is the picture's edge.
static double extent(const Lens *lens, Vec3 point) {
  Vec3 seen = lens_project(lens, point);
  return seen.z > 0 ? real_max(fabs(seen.x), fabs(seen.y)) : INFINITY;
}

// Each pass widens by about half of what is missing, since a wider lens also lets it turn farther.
void lens_frame(Lens *lens, Vec3 first, Vec3 second, double share, double widest_degrees) {
  const int passes = 8;
  const double fastest_widening = 1.3;
  for (int pass = 0; pass < passes; pass++) {
    turn_to_keep(lens, second, share);
    turn_to_keep(lens, first, share);
    double factor = real_clamp(sqrt(extent(lens, second) / share), 1, fastest_widening);
    if (factor > 1)
      lens->fov_degrees =
          real_min(2 * atan(factor * half_height(lens)) / RADIANS_PER_DEGREE, widest_degrees);
  }
  turn_to_keep(lens, first, share);
}
