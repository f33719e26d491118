// A pane that is solid until a rigid body smashes it.
#pragma once

#include "common/kinds/zone.h"

typedef struct BreakableParams {
  Zone zone;
  char signal[NAME_SIZE];
} BreakableParams;

typedef struct BreakableState {
  int64_t break_tick; // 0 while it is whole.
} BreakableState;
