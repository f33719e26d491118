#include "common/kinds/flood.h"

#include "server/sim/reaction.h"

static void sensors(const Entity *entity, const void *state, Moment moment, Shapes *shapes) {
  shapes_add(shapes, flood_shape(entity, state, moment));
}

static void obey_signal(Sim *sim, const Entity *entity, const char *param) {
  (void)param;
  if (!((const FloodState *)sim_state(sim, entity))->start_tick)
    ((FloodState *)sim_mutable_state(sim, entity))->start_tick = sim->tick;
}

const ServerKind flood_server = {
    .sensors = sensors, .touch = sim_kill_seats, .signal = obey_signal};
