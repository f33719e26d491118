// A pressure plate, which holds a signal on while enough weight is on it.
#pragma once

#include "common/kinds/zone.h"

typedef struct PlateParams {
  Zone zone;
  double weight;
  char signal[NAME_SIZE];
  double linger;
} PlateParams;

typedef struct PlateState {
  double load;
  bool is_pressed;
  int64_t release_tick; // When it will come up; 0 while the load is enough.
} PlateState;
