#include "common/kinds/topple.h"
#include "server/sim/reaction.h"

static void obey_signal(Sim *sim, const Entity *entity) {
  if (((const ToppleState *)sim_state(sim, entity))->fall_tick)
    return;
  ((ToppleState *)sim_mutable_state(sim, entity))->fall_tick = sim->tick;
  sim_add_event(sim, EVENT_TOPPLE, entity, NOBODY);
  sim_wake(sim, entity);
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

const ServerKind topple_server = {.signal = obey_signal, .think = think};
