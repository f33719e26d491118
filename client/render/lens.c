#include "client/render/lens.h"

#include "common/base/trig.h"

static double half_height(const Lens *lens) {
  return tan(lens->fov_degrees / 2 * RADIANS_PER_DEGREE);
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
