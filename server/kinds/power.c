#include "server/kinds/power.h"

#include "server/sim/signals.h"

void power_obey_signal(Sim *sim, const Entity *entity, const char *param) {
  if (param != ((const Power *)entity->params)->switched_by)
    return;
  PowerState *state = sim_mutable_state(sim, entity);
  power_schedule(entity, state, sim->tick);
  state->switched = !state->switched;
}

bool power_is_stale(const Sim *sim, const Entity *entity) {
  return sim_signal_is_on(sim, ((const Power *)entity->params)->held_by) !=
         ((const PowerState *)sim_state(sim, entity))->is_held;
}

void power_follow(Sim *sim, const Entity *entity) {
  if (!power_is_stale(sim, entity))
    return;
  PowerState *state = sim_mutable_state(sim, entity);
  power_schedule(entity, state, sim->tick);
  state->is_held = !state->is_held;
}
