// A coat hanger that waits for every player, takes hold of them, and flies along a spline.
#pragma once

#include "common/kinds/zone.h"

#define RIDE_GRIP_SPACING 1.3
#define RIDE_GRIP_DROP 0.45

typedef struct RideParams {
  Zone zone;
  Points path;
  double seconds;
  char on[NAME_SIZE], signal[NAME_SIZE];
} RideParams;

typedef struct RideState {
  int64_t depart_tick; // 0 while it waits.
  bool unlocked;
} RideState;

bool ride_is_open(const Entity *entity, const RideState *state);

// The middle of the bar that riders hold, which runs along its x.
Transform ride_pose(const Entity *entity, const RideState *state, Moment moment);
