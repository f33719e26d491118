// The team at the instant of one frame, which is usually between two ticks. This is all that the
// view learns about timing.
#pragma once

#include "client/session/predictor.h"

typedef struct RenderState {
  Moment moment;    // Traps are drawn at this moment too, so what you see is what will hit you.
  Moment settled;   // No later than `moment`. Snapshots have arrived on both sides of it.
  int32_t restores; // When this changes, the team has been put back at a checkpoint.
  Team team;        // With positions moved to the moment, and corrections smoothed.
} RenderState;

// The team at `time`, between the two snapshots around it. Times are in the room's ticks.
void render_state_interpolate(RenderState *render_state, const Replica *replica, double time);

// The predicted team at `time`. `live` holds what this client's seats are doing right now, so that
// a key shows in the very next frame. With NULL, they keep doing what they did.
void render_state_predict(RenderState *render_state, const Replica *replica,
                          const Predictor *predictor, double time, double settled_time,
                          const Input *live);
