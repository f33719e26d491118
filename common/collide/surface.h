// The data of a shape, and of the spot on its surface that is nearest to a point. shape.h has the
// queries.
#pragma once

#include "common/base/transform.h"

typedef enum ShapeForm {
  SHAPE_BOX,
  SHAPE_RAMP,     // A box cut in half, rising toward its +z.
  SHAPE_CYLINDER, // Round about its y axis, with radius half.x.
  SHAPE_SPHERE,   // With radius half.x.
  SHAPE_LOOP,     // A track; see track.h. It is not convex, so it is never terrain.
} ShapeForm;

typedef enum ShapeFlag {
  SHAPE_WEBBABLE = 1 << 0, // A shot web sticks to it.
  SHAPE_STICKY = 1 << 1,   // Not solid: it holds whoever touches it.
  SHAPE_SWITCHED = 1 << 2, // A fixed solid that is there only while its entity says so.
  SHAPE_SLICK = 1 << 3,    // Nothing clings to it, and a ball skids on it.
  SHAPE_SPRINGY = 1 << 4,  // A part that throws whoever is on its +y face...
  SHAPE_STIFF = 1 << 5,    // ...but only if they are heavy.
  SHAPE_SHEER = 1 << 6,    // Nothing clings to it, but a ball grips.
  SHAPE_WRAPPED = 1 << 7,  // A part that the rope wraps: a box or a cylinder.
  SHAPE_WORKED = 1 << 8,   // Pulling a rope round this solid operates it, and launches nobody.
  SHAPE_BELT = 1 << 9,     // A part whose +y face runs along its z.
  SHAPE_WIND = 1 << 10,    // Not solid: air that blows along its z.
} ShapeFlag;

typedef struct Shape {
  ShapeForm form;
  unsigned flags;
  Transform transform;
  Vec3 half; // Half the size on each local axis.
  // Speeds along its y and its z: the least that a springy part gives, or that of a belt or a wind.
  double lift, boost;
} Shape;

static inline bool shape_is_solid(const Shape *shape) {
  return !(shape->flags & (SHAPE_STICKY | SHAPE_WIND));
}

enum { SHAPES_MAX = 5 };

// The few shapes that make up one entity.
typedef struct Shapes {
  int count;
  Shape at[SHAPES_MAX];
} Shapes;

typedef struct Surface {
  double distance; // Negative inside.
  Vec3 normal;     // Outward, toward the point.
  Vec3 top;        // Of the faces that meet at the nearest spot, the normal of the most upward.
} Surface;

// The surface of the slab within `half` of the origin along `axis`, seen from `along` it.
Surface surface_slab(Vec3 axis, double along, double half);
// The surface of the overlap of two shapes whose normals are at right angles.
Surface surface_intersect(Surface a, Surface b);
