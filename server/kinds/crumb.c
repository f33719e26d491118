#include "common/kinds/crumb.h"

#include "server/sim/reaction.h"
#include "server/sim/signals.h"

static void sensors(const Entity *entity, const void *state, Moment moment, Shapes *shapes) {
  (void)moment;
  if (!((const CrumbState *)state)->collect_tick)
    shapes_add(shapes, shape_sphere(entity->root.at, CRUMB_REACH));
}

static void touch(Sim *sim, const Entity *entity, unsigned seats) {
  ((CrumbState *)sim_mutable_state(sim, entity))->collect_tick = sim->tick;
  sim->progress.crumbs++;
  sim_add_event(sim, EVENT_COLLECT, entity, __builtin_ctz(seats))->at = entity->root.at;
  sim_signal(sim, ((const CrumbParams *)entity->params)->signal);
}

static bool is_on(const Sim *sim, const Entity *entity, const char *param) {
  (void)param;
  return ((const CrumbState *)sim_state(sim, entity))->collect_tick != 0;
}

const ServerKind crumb_server = {.sensors = sensors, .touch = touch, .is_on = is_on};
