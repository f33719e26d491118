#include "server/kinds/zone.h"

static void touch(Sim *sim, const Entity *entity, unsigned seats) {
  if (!zone_visit(sim, entity, seats))
    return;
  if (!sim->level->tuning.sudden_death)
    sim->progress.checkpoint = entity->index;
  sim_add_event(sim, EVENT_CHECKPOINT, entity, NOBODY);
}

const ServerKind checkpoint_server = {.sensors = zone_sensors, .touch = touch};
