#include "common/kinds/gate.h"

#include "server/kinds/zone.h"
#include "server/sim/bodies.h"
#include "server/sim/signals.h"

static void obey_signal(Sim *sim, const Entity *entity, const char *param) {
  const GateState *known = sim_state(sim, entity);
  if (param != ((const GateParams *)entity->params)->on || (known->open_tick && !known->is_held))
    return;
  *(GateState *)sim_mutable_state(sim, entity) =
      (GateState){.open_tick = known->open_tick ? known->open_tick : sim->tick};
}

static bool is_blocked(const Sim *sim, const Entity *entity) {
  Shape bars = zone_shape(entity);
  for (int i = 0; i < sim->level->body_count; i++)
    if (body_touches(sim, sim->level->bodies[i], &bars))
      return true;
  return zone_seats_inside(sim, entity) != 0;
}

// Waits for the way to be clear, and comes down.
static bool think(Sim *sim, const Entity *entity) {
  const GateParams *gate = entity->params;
  if (!((const GateState *)sim_state(sim, entity))->is_held || sim_signal_is_on(sim, gate->held_by))
    return false;
  if (is_blocked(sim, entity))
    return true;
  *(GateState *)sim_mutable_state(sim, entity) = (GateState){.shut_tick = sim->tick};
  return false;
}

static void follow(Sim *sim, const Entity *entity) {
  const GateState *known = sim_state(sim, entity);
  bool is_wanted = sim_signal_is_on(sim, ((const GateParams *)entity->params)->held_by);
  if (is_wanted && !known->open_tick)
    *(GateState *)sim_mutable_state(sim, entity) =
        (GateState){.open_tick = sim->tick, .is_held = true};
  else if (!is_wanted && known->is_held)
    sim_wake(sim, entity);
}

const ServerKind gate_server = {.signal = obey_signal, .follow = follow, .think = think};
