// Its bodies are its outline, the board and the arm.
#include "common/kinds/wipeout.h"
#include "server/sim/reaction.h"

static void obey_signal(Sim *sim, const Entity *entity) {
  cycle_switch(sim_change(sim, entity), sim->tick);
}

const ServerKind wipeout_server = {.signal = obey_signal};
