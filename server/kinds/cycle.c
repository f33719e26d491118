#include "server/kinds/cycle.h"

#include "common/kinds/cycle.h"

void cycle_obey_signal(Sim *sim, const Entity *entity, const char *param) {
  (void)param;
  cycle_switch(sim_mutable_state(sim, entity), sim->tick);
}

void cycle_obey_assist(Sim *sim, const Entity *entity, bool slowed) {
  cycle_slow(entity->params, sim_mutable_state(sim, entity), slowed, sim->tick);
}
