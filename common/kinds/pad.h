// A bounce pad. What it does is in common/motion/bounce.c, where clients predict it.
#pragma once

#include "common/kinds/kind.h"

typedef struct PadParams {
  double radius, lift, boost, tilt;
  bool stiff;
} PadParams;

// Its origin is the middle of the pad's face, and its y points out of that.
Transform pad_pose(const Entity *entity);
