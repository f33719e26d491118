#include "common/kinds/ride.h"
#include "server/kinds/zone.h"
#include "server/sim/signals.h"

static void touch(Sim *sim, const Entity *entity, unsigned seats) {
  const RideParams *ride = entity->params;
  const RideState *known = sim_state(sim, entity);
  if (known->depart_tick || !ride_is_open(entity, known) || seats != sim_all_seats(sim))
    return;
  ((RideState *)sim_mutable_state(sim, entity))->depart_tick = sim->tick;
  for (int seat = 0; seat < sim->team.count; seat++) {
    sim->team.characters[seat].carrier = entity->index;
    sim->team.characters[seat].webbed = false;
  }
  sim_add_event(sim, EVENT_RIDE, entity, NOBODY);
  sim_signal(sim, ride->signal);
  sim_wake(sim, entity);
}

static bool think(Sim *sim, const Entity *entity) {
  const RideParams *ride = entity->params;
  const RideState *state = sim_state(sim, entity);
  if (state->depart_tick && sim->tick < state->depart_tick + ticks_from_seconds(ride->seconds))
    return true;
  for (int seat = 0; seat < sim->team.count; seat++)
    if (sim->team.characters[seat].carrier == entity->index)
      sim->team.characters[seat].carrier = NOBODY;
  return false;
}

static void obey_signal(Sim *sim, const Entity *entity, const char *param) {
  (void)param;
  ((RideState *)sim_mutable_state(sim, entity))->unlocked = true;
}

static bool is_on(const Sim *sim, const Entity *entity, const char *param) {
  (void)param;
  return ((const RideState *)sim_state(sim, entity))->depart_tick != 0;
}

const ServerKind ride_server = {
    .sensors = zone_sensors, .touch = touch, .signal = obey_signal, .think = think, .is_on = is_on};
