// A wind. It is part of movement, so it is an outline that clients predict.
#pragma once

#include "common/kinds/power.h"

typedef struct FanParams {
  Power power;
  Vec3 size, rotate;
  double speed;
} FanParams;

// The space that it blows through, whether or not it is on.
Shape fan_wind(const Entity *entity);
