// A light. It changes how a place looks, and nothing else.
#pragma once

#include "common/kinds/kind.h"

typedef struct LampParams {
  int32_t color;
  double range, brightness;
  Vec3 beam;
  double width;
  char held_by[NAME_SIZE];
} LampParams;

typedef struct LampState {
  bool is_held; // Its `while` signal is on.
} LampState;
