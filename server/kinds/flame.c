#include "common/kinds/flame.h"

#include "server/kinds/power.h"

enum { OUT_TICKS = 4 * TICKS_PER_SECOND, HURT_PAUSE_TICKS = 30, COOLING_RATE = 2 };

static const double THROW_SPEED = 6;

static void sensors(const Entity *entity, const void *state, Moment moment, Shapes *shapes) {
  if (flame_is_lit(entity, state, moment))
    shapes_add(shapes, flame_shape(entity));
}

static void touch(Sim *sim, const Entity *entity, unsigned seats) {
  for (int seat = 0; seat < sim->team.count; seat++) {
    const Character *character = &sim->team.characters[seat];
    if (!(seats >> seat & 1))
      continue;
    Vec3 away =
        vec_step(vec_unit(vec_flat(vec_sub(character->position, entity->root.at))), VEC_UP, 0.8);
    Vec3 impulse = vec_sub(vec_scale(away, THROW_SPEED), character->velocity);
    sim_hurt(sim, entity, seat,
             (Attack){((const FlameParams *)entity->params)->damage, impulse,
                      sim->tick + HURT_PAUSE_TICKS});
  }
}

static void rope_touch(Sim *sim, const Entity *entity, int seat, Vec3 at) {
  const FlameParams *flame = entity->params;
  if (((const FlameState *)sim_state(sim, entity))->rope_tick == sim->tick ||
      sim->progress.restore_tick)
    return;
  FlameState *state = sim_mutable_state(sim, entity);
  if (state->heat == 0)
    sim_add_event(sim, EVENT_SCORCH, entity, seat)->at = at;
  state->rope_tick = sim->tick;
  state->rope_at = vec_quantise(at);
  sim_wake(sim, entity);

  if (state->heat < ticks_from_seconds(flame->burn_time)) {
    state->heat++;
  } else if (!(sim->progress.assists & ASSIST_NO_DAMAGE)) {
    sim_add_event(sim, EVENT_BURN, entity, seat)->at = at;
    sim_kill(sim, entity, seat);
  }
}

// A rope that has left the flame cools.
static bool think(Sim *sim, const Entity *entity) {
  if (((const FlameState *)sim_state(sim, entity))->rope_tick == sim->tick)
    return true;
  FlameState *state = sim_mutable_state(sim, entity);
  state->heat = state->heat > COOLING_RATE ? state->heat - COOLING_RATE : 0;
  return state->heat > 0;
}

static void gust(Sim *sim, const Entity *entity, Vec3 way) {
  (void)way;
  ((FlameState *)sim_mutable_state(sim, entity))->out_until = sim->tick + OUT_TICKS;
}

static void slow(Sim *sim, const Entity *entity, bool slowed) {
  ((FlameState *)sim_mutable_state(sim, entity))->slowed = slowed;
}

const ServerKind flame_server = {.sensors = sensors,
                                 .is_trap = true,
                                 .touch = touch,
                                 .rope_touch = rope_touch,
                                 .gust = gust,
                                 .signal = power_obey_signal,
                                 .follow = power_follow,
                                 .slow = slow,
                                 .think = think};
