// A toy windmill that the moth's gust sets spinning.
#pragma once

#include "common/kinds/kind.h"

#define PINWHEEL_RADIUS 0.7

typedef struct PinwheelParams {
  char signal[NAME_SIZE];
  double seconds;
} PinwheelParams;

typedef struct PinwheelState {
  int64_t stop_tick; // 0 while it is still.
} PinwheelState;
