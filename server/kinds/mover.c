#include "common/kinds/mover.h"

#include "server/kinds/power.h"

static MoverState *change(Sim *sim, const Entity *entity) {
  MoverState *state = sim_mutable_state(sim, entity);
  mover_schedule(entity, state, sim->tick);
  return state;
}

static void obey_signal(Sim *sim, const Entity *entity, const char *param) {
  const MoverParams *mover = entity->params;
  if (param == mover->reversed_by)
    change(sim, entity)->reversed ^= true;
  else if (param == mover->power.switched_by)
    change(sim, entity)->power.switched ^= true;
}

static void follow(Sim *sim, const Entity *entity) {
  if (power_is_stale(sim, entity))
    change(sim, entity)->power.is_held ^= true;
}

static void slow(Sim *sim, const Entity *entity, bool slowed) {
  change(sim, entity)->slowed = slowed;
}

const ServerKind mover_server = {.signal = obey_signal, .follow = follow, .slow = slow};
