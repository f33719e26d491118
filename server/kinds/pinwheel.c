#include "common/kinds/pinwheel.h"

#include "server/sim/reaction.h"
#include "server/sim/signals.h"

static bool is_on(const Sim *sim, const Entity *entity, const char *param) {
  (void)param;
  return ((const PinwheelState *)sim_state(sim, entity))->stop_tick != 0;
}

static void gust(Sim *sim, const Entity *entity, Vec3 way) {
  (void)way;
  const PinwheelParams *pinwheel = entity->params;
  ((PinwheelState *)sim_mutable_state(sim, entity))->stop_tick =
      sim->tick + ticks_from_seconds(pinwheel->seconds);
  sim_signal(sim, pinwheel->signal);
  sim_wake(sim, entity);
}

static bool think(Sim *sim, const Entity *entity) {
  if (sim->tick < ((const PinwheelState *)sim_state(sim, entity))->stop_tick)
    return true;
  ((PinwheelState *)sim_mutable_state(sim, entity))->stop_tick = 0;
  sim_signal_turn(sim, ((const PinwheelParams *)entity->params)->signal, false);
  return false;
}

const ServerKind pinwheel_server = {.gust = gust, .is_on = is_on, .think = think};
