// A place and an orientation: the pose of an entity, a body or a mesh.
#pragma once

#include "common/base/vec.h"

typedef struct Transform {
  Vec3 origin;
  Vec3 x, y, z; // The local axes, in the parent's space.
} Transform;

static inline Transform transform_at(Vec3 origin) {
  return (Transform){origin, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
}

static inline Vec3 transform_direction(const Transform *transform, Vec3 local) {
  return vec_step(vec_step(vec_scale(transform->x, local.x), transform->y, local.y), transform->z,
                  local.z);
}

static inline Vec3 transform_point(const Transform *transform, Vec3 local) {
  return vec_add(transform->origin, transform_direction(transform, local));
}

static inline Vec3 transform_local_point(const Transform *transform, Vec3 point) {
  Vec3 offset = vec_sub(point, transform->origin);
  return (Vec3){vec_dot(offset, transform->x), vec_dot(offset, transform->y),
                vec_dot(offset, transform->z)};
}

static inline bool transform_equal(const Transform *a, const Transform *b) {
  return vec_equal(a->origin, b->origin) && vec_equal(a->x, b->x) && vec_equal(a->y, b->y) &&
         vec_equal(a->z, b->z);
}

// With each axis scaled. Such a frame places meshes; it cannot be undone by transform_local_point.
static inline Transform transform_scaled(Transform transform, Vec3 by) {
  return (Transform){transform.origin, vec_scale(transform.x, by.x), vec_scale(transform.y, by.y),
                     vec_scale(transform.z, by.z)};
}

// Turned about the parent's x, then y, then z axis, right-handed.
Transform transform_rotated(Vec3 origin, Vec3 degrees);

// A frame whose z axis is `forward`, kept as upright as it can be.
Transform transform_facing(Vec3 origin, Vec3 forward);

// `child`, which is given in `parent`'s space, in the space that `parent` is given in.
Transform transform_compose(const Transform *parent, Transform child);

// `transform`, moved along its own axes.
Transform transform_shifted(const Transform *transform, Vec3 local);
