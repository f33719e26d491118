// Bars across the way, until a signal lifts them.
#pragma once

#include "common/kinds/zone.h"

typedef struct GateParams {
  Zone zone;
  char on[NAME_SIZE];
} GateParams;

typedef struct GateState {
  int64_t open_tick; // 0 while it is shut.
} GateState;
