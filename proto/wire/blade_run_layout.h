// What both sides know of a blade run before it is made: the floor that it takes.
#pragma once

#include "proto/wire/records.h"

#define RUN_UP 4.0          // From the start to the first blade, and from the last to the finish.
#define RUN_GAP_SECONDS 0.5 // From one blade to the next, at a sprint.
#define RUN_WIDTH 2.4
#define RUN_APRON 3.0 // Of floor, before the start and after the finish.

static inline double run_blade_z(const Tuning *tuning, int blade) {
  return RUN_UP + blade * RUN_GAP_SECONDS * tuning->run_speed;
}

static inline double run_length(const BladeRunSpec *spec, const Tuning *tuning) {
  return run_blade_z(tuning, spec->blades - 1) + RUN_UP;
}
