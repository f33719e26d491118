#include "server/kinds/zone.h"

static void touch(Sim *sim, const Entity *entity, unsigned seats) {
  if (!zone_visit(sim, entity, seats) || sim->progress.finish_tick)
    return;
  sim->progress.finish_tick = sim->tick;
  sim_add_event(sim, EVENT_FINISH, entity, NOBODY);
}

const ServerKind finish_server = {.sensors = zone_sensors, .touch = touch};
