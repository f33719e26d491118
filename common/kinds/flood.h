// Lava that rises. Its level follows from the tick at which it began to.
#pragma once

#include "common/kinds/zone.h"

typedef struct FloodParams {
  Zone zone;
  double speed, rise;
  char on[NAME_SIZE];
} FloodParams;

typedef struct FloodState {
  int64_t start_tick; // 0 while it waits.
} FloodState;

Shape flood_shape(const Entity *entity, const FloodState *state, Moment moment);
