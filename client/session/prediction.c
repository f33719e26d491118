#include "client/session/prediction.h"

const LoggedInput *prediction_find_input(const Prediction *prediction, int64_t tick) {
  return tick > 0 && prediction->log[tick % INPUT_LOG_TICKS].tick == tick
             ? &prediction->log[tick % INPUT_LOG_TICKS]
             : NULL;
}

LoggedInput *prediction_add_input(Prediction *prediction, int64_t tick) {
  LoggedInput *entry = &prediction->log[tick % INPUT_LOG_TICKS];
  *entry = (LoggedInput){.tick = tick};
  return entry;
}

void prediction_roll_back(Prediction *prediction, const Team *server_team, int64_t tick) {
  team_copy(&prediction->team, server_team);
  prediction->base_tick = prediction->tick = tick;
}

static void step(Team *team, unsigned own_seats, const Input *own, const Surroundings *surroundings,
                 int64_t tick) {
  Input inputs[SEATS_MAX];
  for (int seat = 0; seat < team->count; seat++)
    inputs[seat] =
        own && own_seats >> seat & 1 ? own[seat] : character_last_input(&team->characters[seat]);
  team_step(team, inputs, surroundings, tick);
}

void prediction_run_to(Prediction *prediction, const Surroundings *surroundings, int64_t tick) {
  while (prediction->tick < tick &&
         prediction->tick < prediction->base_tick + PREDICTION_MOST_TICKS) {
    const LoggedInput *logged = prediction_find_input(prediction, ++prediction->tick);
    step(&prediction->team, prediction->own_seats, logged ? logged->seats : NULL, surroundings,
         prediction->tick);
  }
}

void prediction_peek(const Prediction *prediction, const Surroundings *surroundings,
                     const Input *own, Team *next) {
  team_copy(next, &prediction->team);
  step(next, prediction->own_seats, own, surroundings, prediction->tick + 1);
}
