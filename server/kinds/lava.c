#include "server/kinds/zone.h"

static void touch(Sim *sim, const Entity *entity, unsigned seats) {
  for (int seat = 0; seat < sim->team.count; seat++)
    if (seats >> seat & 1)
      sim_kill(sim, entity, seat);
}

const ServerKind lava_server = {.sensors = zone_sensors, .touch = touch};
const ServerKind pit_server = {.sensors = zone_sensors, .touch = touch};
