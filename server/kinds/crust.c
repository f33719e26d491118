#include "common/kinds/crust.h"
#include "server/sim/reaction.h"

static void slammed(Sim *sim, const Entity *entity) {
  const CrustParams *crust = entity->params;
  ((CrustState *)sim_mutable_state(sim, entity))->break_tick = sim->tick;
  sim_add_event(sim, EVENT_BREAK, entity, NOBODY);
  sim_signal(sim, crust->signal);
}

const ServerKind crust_server = {.slammed = slammed};
