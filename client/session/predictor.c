#include "client/session/predictor.h"

#include <string.h>

static const double OWN_SMOOTHING_RATE = 16; // 1/s
static const double PARTNER_SMOOTHING_RATE = 9;
static const double SMOOTHING_SPEED = 8.7; // units/s at most: 0.145 in a frame at 60 a second.
static const double LONGEST_SMOOTHING = 8; // A longer correction is shown at once, as a jump.

static void step(Team *team, const Replica *replica, const Input *own, int64_t tick) {
  Input inputs[SEATS_MAX];
  for (int seat = 0; seat < team->count; seat++)
    inputs[seat] = own && replica_plays(replica, seat)
                       ? own[seat]
                       : character_last_input(&team->characters[seat]);
  team_step(team, inputs, &replica->world.surroundings, tick);
}

void predictor_run_to(Predictor *predictor, const Replica *replica, const InputLog *inputs,
                      int64_t tick) {
  while (predictor->tick < tick && predictor->tick < predictor->base_tick + PREDICTION_MAX_TICKS) {
    const LoggedInput *logged = input_log_find(inputs, ++predictor->tick);
    step(&predictor->team, replica, logged ? logged->seats : NULL, predictor->tick);
  }
}

void predictor_peek(const Predictor *predictor, const Replica *replica, const Input *own,
                    Team *next) {
  team_copy(next, &predictor->team);
  step(next, replica, own, predictor->tick + 1);
}

// Where a character is drawn, to first order.
static Vec3 drawn_at(const Character *character, double fraction) {
  return vec_step(character->position, character->velocity, fraction * TICK_SECONDS);
}

bool predictor_reconcile(Predictor *predictor, const Replica *replica, const InputLog *inputs,
                         int64_t tick, double game_time, double corrections[SEATS_MAX]) {
  int64_t tick_before = predictor->tick;
  Character before[SEATS_MAX];
  memcpy(before, predictor->team.characters, sizeof before);

  // Roll back.
  team_copy(&predictor->team, &replica->team);
  predictor->base_tick = predictor->tick = replica->tick;
  if (predictor->teleport_count != replica->teleport_count) {
    predictor->teleport_count = replica->teleport_count;
    memset(predictor->smoothing, 0, sizeof predictor->smoothing);
    return false;
  }

  // Replay.
  predictor_run_to(predictor, replica, inputs, tick_before < tick ? tick_before : tick);

  // The state is right at once. The picture keeps its old positions, and drifts to the new ones.
  double fraction = real_clamp(game_time - (double)tick_before, 0, 1);
  for (int seat = 0; seat < predictor->team.count; seat++) {
    const Character *after = &predictor->team.characters[seat];
    Vec3 hidden = vec_add(predictor->smoothing[seat],
                          vec_sub(drawn_at(&before[seat], fraction), drawn_at(after, fraction)));
    predictor->smoothing[seat] = vec_length(hidden) < LONGEST_SMOOTHING ? hidden : VEC_ZERO;
    corrections[seat] = vec_distance(before[seat].position, after->position);
  }
  return true;
}

void predictor_fade_smoothing(Predictor *predictor, const Replica *replica, double seconds) {
  for (int seat = 0; seat < SEATS_MAX; seat++) {
    double rate = replica_plays(replica, seat) ? OWN_SMOOTHING_RATE : PARTNER_SMOOTHING_RATE;
    Vec3 faded = vec_scale(predictor->smoothing[seat], exp(-rate * seconds));
    predictor->smoothing[seat] =
        vec_toward(predictor->smoothing[seat], faded, SMOOTHING_SPEED * seconds);
  }
}
