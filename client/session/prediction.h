// The whole team, run ahead of the server by the same code that the server runs. Each snapshot
// rolls it back to the truth and replays the inputs since; partners are guessed to keep doing what
// they last did. Both ends of a rope are always predicted together, or it would stretch on screen.
#pragma once

#include "common/motion/team.h"

enum {
  INPUT_LOG_TICKS = 128,
  PREDICTION_MOST_TICKS = 64, // Past the last snapshot. Beyond that the picture waits.
};

// This client's inputs for one tick.
typedef struct LoggedInput {
  int64_t tick;
  Input seats[SEATS_MAX];
  double due, made; // Local times, in ticks.
} LoggedInput;

typedef struct Prediction {
  unsigned own_seats;
  LoggedInput log[INPUT_LOG_TICKS];
  int64_t base_tick; // Of the snapshot that it started from.
  int64_t tick;
  Team team;
} Prediction;

const LoggedInput *prediction_find_input(const Prediction *prediction, int64_t tick); // Or NULL.
LoggedInput *prediction_add_input(Prediction *prediction, int64_t tick);

void prediction_roll_back(Prediction *prediction, const Team *server_team, int64_t tick);
void prediction_run_to(Prediction *prediction, const Surroundings *surroundings, int64_t tick);

// The tick after the predicted one, if this client's seats were to do `own`. Changes nothing.
void prediction_peek(const Prediction *prediction, const Surroundings *surroundings,
                     const Input *own, Team *next);
