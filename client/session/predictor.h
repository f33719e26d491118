// Client-side prediction. It runs the whole team ahead of the server, with the server's own code.
// Each snapshot rolls it back to the server's state, and it replays the inputs made since. Partners
// are assumed to keep doing what they last did. Both ends of a rope are always predicted together,
// or the rope would stretch on screen.
#pragma once

#include "client/session/input_log.h"
#include "client/session/replica.h"

enum { PREDICTION_MAX_TICKS = 64 }; // Past the newest snapshot. Beyond that, the picture waits.

// A zeroed Predictor is ready for its first predictor_reconcile.
typedef struct Predictor {
  int64_t base_tick; // Of the snapshot that it started from.
  int64_t tick;
  Team team;
  int teleport_count;        // The replica's, as of that snapshot.
  Vec3 smoothing[SEATS_MAX]; // The part of each correction that the picture has not yet shown.
} Predictor;

void predictor_run_to(Predictor *predictor, const Replica *replica, const InputLog *inputs,
                      int64_t tick);

// Rolls back to the replica's newest snapshot, and replays up to `tick` at most. `game_time` is the
// instant that is being drawn, in ticks. `corrections` gets how far each character moved. Returns
// false, with no corrections, if the team was teleported.
bool predictor_reconcile(Predictor *predictor, const Replica *replica, const InputLog *inputs,
                         int64_t tick, double game_time, double corrections[SEATS_MAX]);

// Shows a little more of each correction.
void predictor_fade_smoothing(Predictor *predictor, const Replica *replica, double seconds);

// The team one tick further on, if this client's seats do `own`. It changes nothing.
void predictor_peek(const Predictor *predictor, const Replica *replica, const Input *own,
                    Team *next);
