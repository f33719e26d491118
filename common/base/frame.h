// A place and an orientation: the pose of an entity, a body or a mesh.
#pragma once

#include "common/base/vec.h"

typedef struct Frame {
  Vec3 origin;
  Vec3 x, y, z; // The local axes, in the parent's space.
} Frame;

static inline Frame frame_at(Vec3 origin) {
  return (Frame){origin, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
}

static inline Vec3 frame_direction(const Frame *frame, Vec3 local) {
  return vec_step(vec_step(vec_scale(frame->x, local.x), frame->y, local.y), frame->z, local.z);
}

static inline Vec3 frame_point(const Frame *frame, Vec3 local) {
  return vec_add(frame->origin, frame_direction(frame, local));
}

static inline Vec3 frame_local_point(const Frame *frame, Vec3 point) {
  Vec3 offset = vec_sub(point, frame->origin);
  return (Vec3){vec_dot(offset, frame->x), vec_dot(offset, frame->y), vec_dot(offset, frame->z)};
}

// With each axis scaled. Such a frame places meshes; it cannot be undone by frame_local_point.
static inline Frame frame_stretched(Frame frame, Vec3 by) {
  return (Frame){frame.origin, vec_scale(frame.x, by.x), vec_scale(frame.y, by.y),
                 vec_scale(frame.z, by.z)};
}

// Turned about the parent's x, then y, then z axis, right-handed.
Frame frame_turned(Vec3 origin, Vec3 degrees);

// A frame whose z axis is `forward`, kept as upright as it can be.
Frame frame_facing(Vec3 origin, Vec3 forward);

// `child`, which is given in `parent`'s space, in the space that `parent` is given in.
Frame frame_compose(const Frame *parent, Frame child);

// `frame`, moved along its own axes.
Frame frame_shifted(const Frame *frame, Vec3 local);
