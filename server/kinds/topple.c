#include "common/kinds/topple.h"
#include "server/sim/reaction.h"
#include "server/sim/signals.h"

static const double LEAST_FORCE = 0.8; // The rope must bend round it by about 50 degrees.

static void obey_signal(Sim *sim, const Entity *entity, const char *param) {
  (void)param;
  if (((const ToppleState *)sim_state(sim, entity))->fall_tick)
    return;
  ((ToppleState *)sim_mutable_state(sim, entity))->fall_tick = sim->tick;
  sim_add_event(sim, EVENT_TOPPLE, entity, NOBODY);
  sim_wake(sim, entity);
}

static int32_t way_of(const Entity *entity, Vec3 force) {
  double x = vec_dot(force, entity->transform.x);
  double z = vec_dot(force, entity->transform.z);
  if (fabs(x) > fabs(z))
    return x > 0 ? TOPPLE_PLUS_X : TOPPLE_MINUS_X;
  return z > 0 ? TOPPLE_FORWARD : TOPPLE_BACK;
}

static void pulled(Sim *sim, const Entity *entity, Pull pull) {
  const ToppleState *known = sim_state(sim, entity);
  if (known->fall_tick || known->pulled_tick == sim->tick ||
      vec_length(vec_flat(pull.force)) < LEAST_FORCE)
    return;
  ToppleState *state = sim_mutable_state(sim, entity);
  state->strain_ticks =
      sim->tick - state->pulled_tick > TOPPLE_PULL_TICKS ? 1 : state->strain_ticks + 1;
  state->pulled_tick = sim->tick;
  if (state->strain_ticks < TOPPLE_PULL_TICKS)
    return;
  state->way = way_of(entity, pull.force);
  obey_signal(sim, entity, NULL);
}

static bool think(Sim *sim, const Entity *entity) {
  const ToppleParams *topple = entity->params;
  const ToppleState *state = sim_state(sim, entity);
  if (sim->tick < state->fall_tick + ticks_from_seconds(topple->seconds))
    return true;
  ((ToppleState *)sim_mutable_state(sim, entity))->down = true;
  sim_signal(sim, topple->signal);
  return false;
}

static bool is_on(const Sim *sim, const Entity *entity, const char *param) {
  (void)param;
  return ((const ToppleState *)sim_state(sim, entity))->down;
}

const ServerKind topple_server = {
    .signal = obey_signal, .pulled = pulled, .think = think, .is_on = is_on};
