#include "common/kinds/crust.h"
#include "server/sim/reaction.h"
#include "server/sim/signals.h"

static void slammed(Sim *sim, const Entity *entity) {
  const CrustParams *crust = entity->params;
  ((CrustState *)sim_mutable_state(sim, entity))->break_tick = sim->tick;
  sim_add_event(sim, EVENT_BREAK, entity, NOBODY);
  sim_signal(sim, crust->signal);
}

static bool is_on(const Sim *sim, const Entity *entity, const char *param) {
  (void)param;
  return ((const CrustState *)sim_state(sim, entity))->break_tick != 0;
}

const ServerKind crust_server = {.slammed = slammed, .is_on = is_on};
