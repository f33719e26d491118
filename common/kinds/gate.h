// Bars across the way, until a signal lifts them.
#pragma once

#include "common/kinds/zone.h"

typedef struct GateParams {
  Zone zone;
  char on[NAME_SIZE], held_by[NAME_SIZE];
} GateParams;

typedef struct GateState {
  int64_t open_tick; // 0 while it is shut.
  bool is_held;      // It is open only while a signal is on.
  int64_t shut_tick; // When it last came down.
} GateState;
