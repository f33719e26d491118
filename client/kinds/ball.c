// A baseball.
#include "common/kinds/ball.h"
#include "client/kinds/client_kind.h"
#include "common/base/trig.h"

enum { SEAM_POINTS = 49 };

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  const BallParams *ball = entity->params;
  const BallState *state = now->state;
  if (ball_is_gone(state))
    return;
  Vec3 centre = ball_position(entity, state, now->settled);
  // Its orientation is not sent. The seam turns about the spin, as far as the ball has rolled.
  Transform axis = transform_facing(centre, state->start_tick ? state->spin : (Vec3){1, 0.4, 0.3});
  Transform transform = transform_compose(
      &axis, transform_rotated(VEC_ZERO, (Vec3){0, 0,
                                                vec_distance(centre, entity->root.at) /
                                                    ball->radius / RADIANS_PER_DEGREE}));
  Vec3 seam[SEAM_POINTS];
  for (int i = 0; i < SEAM_POINTS; i++) {
    double t = 360.0 * i / (SEAM_POINTS - 1);
    Vec3 curve = {0.7 * trig_cos(t) + 0.3 * trig_cos(3 * t),
                  0.7 * trig_sin(t) - 0.3 * trig_sin(3 * t), 0.917 * trig_sin(2 * t)};
    seam[i] = transform_point(&transform, vec_scale(vec_unit(curve), ball->radius));
  }
  mesh_ball(&draw_list->solid, paint_with(0xf4eee0, PATTERN_PLAIN), centre, ball->radius);
  mesh_cord(&draw_list->solid, paint_with(0xd83828, PATTERN_PLAIN), seam, SEAM_POINTS,
            ball->radius / 22, ball->radius / 22);
}

const ClientKind ball_client = {.draw = draw, .travels = true};
