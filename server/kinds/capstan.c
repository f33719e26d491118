#include "common/kinds/capstan.h"

#include "server/sim/reaction.h"
#include "server/sim/signals.h"

enum { COAST_TICKS = 6 }; // A pull that pauses for less than this has not stopped.

static const double LEAST_BEND = 1.5; // Radians of wrap, for the rope to grip.

static void pulled(Sim *sim, const Entity *entity, Pull pull) {
  const CapstanParams *capstan = entity->params;
  const CapstanState *known = sim_state(sim, entity);
  if (pull.bend < LEAST_BEND || known->pulled_tick == sim->tick ||
      (known->is_done && capstan->unwind_time == 0))
    return;

  CapstanState *state = sim_mutable_state(sim, entity);
  double full = real_quantise(capstan->turns);
  state->wound = real_min(real_quantise(state->wound + TICK_SECONDS / capstan->turn_time), full);
  state->pulled_tick = sim->tick;
  if (!state->is_turning)
    sim_signal(sim, capstan->turning);
  if (state->wound == full && !state->is_done) {
    sim_signal(sim, capstan->signal);
    sim_add_event(sim, EVENT_SWITCH, entity, NOBODY);
  }
  state->is_turning = true;
  state->is_done |= state->wound == full;
  sim_wake(sim, entity);
}

static bool think(Sim *sim, const Entity *entity) {
  const CapstanParams *capstan = entity->params;
  if (sim->tick < ((const CapstanState *)sim_state(sim, entity))->pulled_tick + COAST_TICKS)
    return true;

  CapstanState *state = sim_mutable_state(sim, entity);
  if (state->is_turning)
    sim_signal_turn(sim, capstan->turning, false);
  state->is_turning = false;
  if (capstan->unwind_time == 0)
    return false;

  double step = real_max(real_quantise(capstan->turns / capstan->unwind_time * TICK_SECONDS),
                         1 / FIXED_SCALE);
  state->wound = real_max(state->wound - step, 0);
  if (state->wound > 0)
    return true;
  state->is_done = false;
  sim_signal_turn(sim, capstan->signal, false);
  return false;
}

static bool is_on(const Sim *sim, const Entity *entity, const char *param) {
  const CapstanState *state = sim_state(sim, entity);
  return param == ((const CapstanParams *)entity->params)->turning ? state->is_turning
                                                                   : state->is_done;
}

const ServerKind capstan_server = {.pulled = pulled, .is_on = is_on, .think = think};
