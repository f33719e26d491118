#include "common/kinds/ball.h"
#include "server/sim/reaction.h"
#include "server/sim/rigid_ball.h"

// While it moves it shoves characters aside. They are too small to deflect it.
static void bodies(const Entity *entity, const void *state, Moment moment, Shapes *shapes) {
  const BallParams *ball = entity->params;
  if (((const BallState *)state)->start_tick)
    shapes_add(shapes, shape_sphere(ball_position(entity, state, moment), ball->radius));
}

static void obey_signal(Sim *sim, const Entity *entity, const char *param) {
  (void)param;
  const BallParams *ball = entity->params;
  const BallState *known = sim_state(sim, entity);
  if (known->start_tick || known->spent)
    return;
  *(BallState *)sim_mutable_state(sim, entity) = (BallState){
      .start_tick = sim->tick,
      .tick = sim->tick,
      .velocity = vec_quantise(transform_direction(&entity->transform, ball->velocity))};
  sim_wake(sim, entity);
}

static bool think(Sim *sim, const Entity *entity) {
  const BallParams *params = entity->params;
  if (!((const BallState *)sim_state(sim, entity))->start_tick)
    return false; // A restore put it back.
  BallState *state = sim_mutable_state(sim, entity);
  RigidBall ball = {.radius = params->radius,
                    .position = vec_add(entity->root.at, state->offset),
                    .velocity = state->velocity,
                    .spin = state->spin,
                    .is_heavy = true};
  state->spent |= rigid_ball_step(&ball, sim);
  state->tick = sim->tick;
  state->offset = vec_quantise(vec_sub(ball.position, entity->root.at));
  state->velocity = vec_quantise(ball.velocity);
  state->spin = vec_quantise(ball.spin);
  if (sim->tick - state->start_tick < ticks_from_seconds(params->patience) &&
      vec_length(state->offset) < BALL_RANGE)
    return true;
  *state = (BallState){.spent = state->spent};
  return false;
}

const ServerKind ball_server = {.bodies = bodies, .signal = obey_signal, .think = think};
