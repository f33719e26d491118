#include "common/base/transform.h"

#include "common/base/trig.h"

Transform transform_rotated(Vec3 origin, Vec3 degrees) {
  Vec3 s = VEC_ZERO;
  Vec3 c = {1, 1, 1};
  if (degrees.x != 0) {
    s.x = trig_sin(degrees.x);
    c.x = trig_cos(degrees.x);
  }
  if (degrees.y != 0) {
    s.y = trig_sin(degrees.y);
    c.y = trig_cos(degrees.y);
  }
  if (degrees.z != 0) {
    s.z = trig_sin(degrees.z);
    c.z = trig_cos(degrees.z);
  }
  return (Transform){
      .origin = origin,
      .x = {c.y * c.z, c.y * s.z, -s.y},
      .y = {s.x * s.y * c.z - c.x * s.z, s.x * s.y * s.z + c.x * c.z, s.x * c.y},
      .z = {c.x * s.y * c.z + s.x * s.z, c.x * s.y * s.z - s.x * c.z, c.x * c.y},
  };
}

Transform transform_facing(Vec3 origin, Vec3 forward) {
  Vec3 z = vec_unit(forward);
  if (vec_equal(z, VEC_ZERO))
    return transform_at(origin);
  Vec3 x = fabs(z.y) < 0.9999 ? vec_unit(vec_cross(VEC_UP, z))
                              : vec_unit(vec_in_plane((Vec3){1, 0, 0}, z));
  return (Transform){origin, x, vec_cross(z, x), z};
}

Transform transform_compose(const Transform *parent, Transform child) {
  return (Transform){transform_point(parent, child.origin), transform_direction(parent, child.x),
                     transform_direction(parent, child.y), transform_direction(parent, child.z)};
}

Transform transform_shifted(const Transform *transform, Vec3 local) {
  return (Transform){transform_point(transform, local), transform->x, transform->y, transform->z};
}
