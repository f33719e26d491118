// A floor that runs. It is part of movement, so it is an outline that clients predict.
#pragma once

#include "common/kinds/power.h"

typedef struct ConveyorParams {
  Power power;
  Vec3 size, rotate;
  double speed;
} ConveyorParams;

Shape conveyor_shape(const Entity *entity);
