// A floor that gives way soon after it is stood on, and comes back. Clients hear of the step before
// it goes, so they predict the fall.
#pragma once

#include "common/kinds/zone.h"

typedef struct CrumbleParams {
  Zone zone;
  double hold_time, gone_time;
} CrumbleParams;

typedef struct CrumbleState {
  int64_t step_tick; // When it was last stood on while it was whole; 0 for never.
} CrumbleState;

// Seconds since it gave way, which are negative while it still holds. INFINITY while it is at rest.
double crumble_seconds_gone(const Entity *entity, const CrumbleState *state, Moment moment);
