#include "common/kinds/gate.h"
#include "server/sim/reaction.h"

static void obey_signal(Sim *sim, const Entity *entity) {
  if (!((const GateState *)sim_state(sim, entity))->open_tick)
    ((GateState *)sim_mutable_state(sim, entity))->open_tick = sim->tick;
}

const ServerKind gate_server = {.signal = obey_signal};
