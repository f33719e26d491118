// A post that turns while a rope round it is pulled.
#pragma once

#include "common/kinds/kind.h"

typedef struct CapstanParams {
  double radius, height;
  double turns, turn_time, unwind_time;
  char signal[NAME_SIZE], turning[NAME_SIZE];
} CapstanParams;

typedef struct CapstanState {
  double wound;        // In turns.
  int64_t pulled_tick; // When a rope last turned it.
  bool is_turning, is_done;
} CapstanState;
