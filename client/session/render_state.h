// The team at the instant of one frame, which is usually between two ticks. This is all that the
// view learns of the session's timing.
#pragma once

#include "client/session/session.h"

typedef struct RenderState {
  Moment moment; // Traps are drawn at this moment too, so that what you see is what will hit you.
  int32_t restores; // When this changes, the team has been put back.
  Team team;        // With positions moved to the moment, and corrections smoothed.
} RenderState;

// Predicted. `live` holds what this client's seats are doing right now, so that a key shows in the
// very next frame; with NULL they keep doing what they did.
void render_state_predict(RenderState *render_state, const Session *session, const Input *live);

// The moment that snapshots have safely covered.
Moment render_state_settled_moment(const Session *session);

// At that moment, between two snapshots.
void render_state_interpolate(RenderState *render_state, const Session *session);
