#include "server/kinds/zone.h"

static void body_touch(Sim *sim, const Entity *entity, const Entity *body) {
  (void)entity;
  if (server_kind_of(body)->lost)
    server_kind_of(body)->lost(sim, body);
}

const ServerKind lava_server = {
    .sensors = zone_sensors, .touch = sim_kill_seats, .body_touch = body_touch};
const ServerKind pit_server = {
    .sensors = zone_sensors, .touch = sim_kill_seats, .body_touch = body_touch};
