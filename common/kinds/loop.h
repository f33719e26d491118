// A loop-the-loop. It is an outline and not terrain, so a rope cannot be wound round it.
#pragma once

#include "common/kinds/kind.h"

typedef struct LoopParams {
  double radius, width;
  int32_t color;
} LoopParams;

Shape loop_shape(const Entity *entity);
