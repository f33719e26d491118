#include "common/kinds/breakable.h"
#include "server/sim/reaction.h"
#include "server/sim/signals.h"

static bool struck(Sim *sim, const Entity *entity, Vec3 at) {
  const BreakableParams *pane = entity->params;
  ((BreakableState *)sim_mutable_state(sim, entity))->break_tick = sim->tick;
  sim_add_event(sim, EVENT_BREAK, entity, NOBODY)->at = at;
  sim_signal(sim, pane->signal);
  return true;
}

static bool is_on(const Sim *sim, const Entity *entity, const char *param) {
  (void)param;
  return ((const BreakableState *)sim_state(sim, entity))->break_tick != 0;
}

const ServerKind breakable_server = {.struck = struck, .is_on = is_on};
