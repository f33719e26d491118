// The blade is a sensor that hurts and throws, once a pass. It exists only on the server.
#include "common/kinds/blade.h"
#include "server/kinds/cycle.h"
#include "server/sim/reaction.h"

static const double THROW_SPEED = 7; // Along the swing.
static const double THROW_LIFT = 5;

static void sensors(const Entity *entity, const void *state, Moment moment, Shapes *shapes) {
  shapes_add(shapes, shape_box(blade_head_pose(entity, state, moment), BLADE_SIZE));
}

static void touch(Sim *sim, const Entity *entity, unsigned seats) {
  const BladeParams *blade = entity->params;
  const CycleState *state = sim_state(sim, entity);
  Moment now = {sim->tick, 0};
  double degrees = cycle_degrees(&blade->cycle, state, now);
  double pass_left_seconds = (180 - fmod(degrees, 180)) / 360 * cycle_seconds(&blade->cycle, state);
  Vec3 swing = vec_scale(entity->transform.x, degrees < 180 ? -THROW_SPEED : THROW_SPEED);
  Attack attack = {
      .damage = blade->damage,
      .impulse = vec_step(swing, VEC_UP, THROW_LIFT),
      .until = sim->tick + ticks_from_seconds(pass_left_seconds),
  };
  for (int seat = 0; seat < sim->team.count; seat++)
    if (seats >> seat & 1)
      sim_hurt(sim, entity, seat, attack);
}

const ServerKind blade_server = {
    .sensors = sensors,
    .is_trap = true,
    .touch = touch,
    .signal = cycle_obey_signal,
    .slow = cycle_obey_assist,
};
