#include "server/kinds/cycle.h"

#include "common/kinds/cycle.h"

void cycle_obey_signal(Sim *sim, const Entity *entity) {
  cycle_switch(sim_change(sim, entity), sim->tick);
}

void cycle_obey_assist(Sim *sim, const Entity *entity, bool slowed) {
  cycle_slow(entity->params, sim_change(sim, entity), slowed, sim->tick);
}
