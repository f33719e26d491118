// A ball that a signal sends off. It is a rigid body on the server; a client is told only where
// it is and how it moves.
#pragma once

#include "common/kinds/kind.h"

#define BALL_RANGE 100.0 // Farther than this from home, it has missed.

typedef struct BallParams {
  double radius;
  Vec3 velocity;
  char on[NAME_SIZE];
  double patience;
} BallParams;

typedef struct BallState {
  int64_t start_tick; // When it was sent off; 0 while it is at home.
  int64_t tick;       // The tick that the position and velocity are for.
  Vec3 offset, velocity, spin;
  bool spent; // It has broken something, so it does not come home.
} BallState;

static inline bool ball_is_gone(const BallState *state) {
  return state->spent && !state->start_tick;
}

// Carried on in a straight line for a little way past the state's own tick.
Vec3 ball_position(const Entity *entity, const BallState *state, Moment moment);
