// A model as scenery. It may bob, sway, spin, or watch the team.
#include "common/kinds/model.h"

#include "client/kinds/client_kind.h"
#include "common/base/trig.h"

static const double WATCHING_REACH = 70; // Degrees to each side.

static void add(const Entity *entity, Transform motion, double stretch, Mesh *mesh) {
  const ModelParams *model = entity->params;
  Transform rest =
      transform_compose(&entity->transform, transform_rotated(VEC_ZERO, model->rotate));
  Transform transform = transform_compose(&rest, motion);
  transform.origin = vec_add(rest.origin, motion.origin);
  Vec3 scale = vec_scale((Vec3){1 - stretch / 2, 1 + stretch, 1 - stretch / 2}, model->scale);
  mesh_model(mesh, model->name, transform_scaled(transform, scale), color_rgb(model->color, 0));
}

static void build(const Entity *entity, Mesh *mesh) {
  if (((const ModelParams *)entity->params)->motion == MOTION_STILL)
    add(entity, transform_at(VEC_ZERO), 0, mesh);
}

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  (void)now;
  const ModelParams *model = entity->params;
  if (model->motion == MOTION_STILL)
    return;

  double time = draw_list->seconds + entity->uid;
  Vec3 shift = VEC_ZERO;
  Vec3 turn = VEC_ZERO;
  double stretch = 0;
  if (model->motion == MOTION_BOB) {
    shift.y = 0.1 * model->scale * sin(1.3 * time);
    turn = (Vec3){4 * sin(1.1 * time), 9 * sin(0.3 * time), 3 * cos(0.9 * time)};
  } else if (model->motion == MOTION_SWAY) {
    turn = (Vec3){2.5 * sin(0.9 * time), 0, 3.5 * sin(0.7 * time) + sin(1.9 * time)};
  } else if (model->motion == MOTION_SPIN) {
    turn.y = fmod(40 * time, 360);
  } else {
    Vec3 team = transform_local_point(&entity->transform, draw_list->lead);
    turn.y =
        real_clamp(atan2(team.x, team.z) / RADIANS_PER_DEGREE, -WATCHING_REACH, WATCHING_REACH);
    turn.z = 2 * sin(0.8 * time);
    stretch = 0.03 * sin(2.2 * time);
  }
  add(entity, transform_rotated(shift, turn), stretch, &draw_list->solid);
}

const ClientKind model_client = {.build = build, .draw = draw};
