#include "client/view/draw_context.h"

static Vec3 body_velocity(const World *world, const Entity *entity, Moment moment, int ticks_ago) {
  enum { SPREAD_TICKS = 4 };

  Moment to = {moment.tick - ticks_ago, moment.fraction};
  Moment from = {to.tick - SPREAD_TICKS, moment.fraction};
  return vec_scale(
      vec_sub(world_body_position(world, entity, to), world_body_position(world, entity, from)),
      (double)TICKS_PER_SECOND / SPREAD_TICKS);
}

DrawContext draw_context_of(const RenderState *render_state, const World *world,
                            const Entity *entity) {
  DrawContext now = {.moment = render_state->moment,
                     .settled = render_state->settled,
                     .state = world_state(world, entity)};
  if (!kind_of(entity)->body)
    return now;

  Moment moment = kind_of(entity)->plan ? now.moment : now.settled;
  now.offset = vec_sub(world_body_position(world, entity, moment), entity->root.at);
  now.velocity = body_velocity(world, entity, moment, 0);
  now.velocity_before = body_velocity(world, entity, moment, 8);
  now.heading = world->tracks ? world->tracks[entity->body].heading : VEC_ZERO;
  return now;
}
