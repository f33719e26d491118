#include "server/kinds/zone.h"

static void touch(Sim *sim, const Entity *entity, unsigned seats) {
  for (int seat = 0; seat < sim->team.count; seat++)
    if (seats >> seat & 1)
      sim_kill(sim, entity, seat);
}

static void body_touch(Sim *sim, const Entity *entity, const Entity *body) {
  (void)entity;
  if (server_kind_of(body)->lost)
    server_kind_of(body)->lost(sim, body);
}

const ServerKind lava_server = {.sensors = zone_sensors, .touch = touch, .body_touch = body_touch};
const ServerKind pit_server = {.sensors = zone_sensors, .touch = touch, .body_touch = body_touch};
