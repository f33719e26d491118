// The team at the instant of one frame, which is usually between two ticks. This is all that the
// view learns of the session's timing.
#pragma once

#include "client/session/session.h"

typedef struct Picture {
  Moment moment; // Traps are drawn at this moment too, so that what you see is what will hit you.
  int32_t restores; // When this changes, the team has been put back.
  Team team;        // With positions moved to the moment, and corrections smoothed.
} Picture;

// Predicted. `live` holds what this client's seats are doing right now, so that a key shows in the
// very next frame; with NULL they keep doing what they did.
void picture_predict(Picture *picture, const Session *session, const Input *live);

// The moment that snapshots have safely covered.
Moment picture_settled_moment(const Session *session);

// At that moment, between two snapshots.
void picture_interpolate(Picture *picture, const Session *session);
