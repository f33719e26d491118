#include "common/kinds/crumble.h"

#include "server/sim/reaction.h"

static void sensors(const Entity *entity, const void *state, Moment moment, Shapes *shapes) {
  Shape near = zone_shape(entity);
  near.half = vec_add(near.half, (Vec3){0.05, 0.05, 0.05});
  if (crumble_seconds_gone(entity, state, moment) == INFINITY)
    shapes_add(shapes, near);
}

static void touch(Sim *sim, const Entity *entity, unsigned seats) {
  for (int seat = 0; seat < sim->team.count; seat++)
    if (seats >> seat & 1 && part_entity(sim->team.characters[seat].platform) == entity->index)
      ((CrumbleState *)sim_mutable_state(sim, entity))->step_tick = sim->tick;
}

const ServerKind crumble_server = {.sensors = sensors, .touch = touch};
