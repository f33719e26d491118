// Box, ramp, cylinder and sphere: the plain solids that a place is built from. They differ only in
// their shape, so the four kinds share one set of files.
#pragma once

#include "common/kinds/kind.h"

typedef struct BlockParams {
  Vec3 size;             // Of a box or a ramp.
  double radius, height; // Of a cylinder or a sphere.
  Vec3 rotate;
  int32_t material, color;
  bool webbable, slick, solid, visible;
} BlockParams;

Shape block_shape(const Entity *entity, ShapeForm form);

// Fills in an unseen block that is `size` across. Returns its kind, or 0 if it would be too large.
int32_t block_make_unseen(BlockParams *params, ShapeForm form, Vec3 size, Vec3 rotate,
                          int32_t material);
