// A painted solid. Dots mark its path, so that players see where it will go.
#include "common/kinds/mover.h"

#include "client/kinds/client_kind.h"
#include "common/kinds/polyline.h"

enum { MOST_DOTS = 80, MOTOR_BEAT_TICKS = 24 };

static const double DOT_SPACING = 0.7;

static void build(const Entity *entity, Mesh *mesh) {
  const MoverParams *mover = entity->params;
  Paint paint = paint_glowing(color_rgb(mover->color, 0xd8d0c8), 0.5);
  double length = polyline_length(&mover->path, mover->travel == TRAVEL_LOOP);
  int dots = (int)real_min(length / DOT_SPACING, MOST_DOTS);
  for (int i = 0; i <= dots && dots > 0; i++) {
    double size = i == 0 || i == dots ? 0.16 : 0.07;
    mesh_ball(mesh, paint,
              vec_add(entity->root.at, polyline_point(&mover->path, length * i / dots)), size / 2);
  }
}

static Shapes shapes_at(const Entity *entity, const DrawContext *now) {
  Shapes shapes = {0};
  kind_of(entity)->outline(entity, now->state, now->moment, &shapes);
  return shapes;
}

// Striped bands, which make its motion easy to see.
static void draw_bands(const Shape *shape, Mesh *mesh) {
  Vec3 half = shape->half;
  Paint stripes = paint_with(0xf0c040, PATTERN_STRIPES);
  if (shape->form == SHAPE_CYLINDER) {
    mesh_box(mesh, stripes, shape->transform, (Vec3){1.9 * half.x, 2 * half.y + 0.02, half.x / 5});
    return;
  }
  double longest = real_max(half.x, real_max(half.y, half.z));
  Vec3 along = half.x == longest ? (Vec3){1, 0, 0} : half.z == longest ? (Vec3){0, 0, 1} : VEC_UP;
  double width = real_min(0.4, longest / 3);
  Vec3 size =
      vec_step(vec_add(vec_scale(half, 2), (Vec3){0.02, 0.02, 0.02}), along, width - 2 * longest);
  for (int side = -1; side <= 1; side += 2)
    mesh_box(mesh, stripes,
             transform_shifted(&shape->transform, vec_scale(along, side * (longest - width / 2))),
             size);
}

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  const MoverParams *mover = entity->params;
  Shapes shapes = shapes_at(entity, now);
  for (int i = 0; i < shapes.count; i++) {
    mesh_shape(&draw_list->solid, paint_of(mover->material, mover->color), &shapes.at[i]);
    draw_bands(&shapes.at[i], &draw_list->solid);
  }
}

static void listen(const Entity *entity, const DrawContext *now, Moment before, Cues *cues) {
  Transform was = mover_pose(entity, now->state, before);
  Transform pose = mover_pose(entity, now->state, now->moment);
  if (beat_is_due(entity, now, before, MOTOR_BEAT_TICKS) && !transform_equal(&was, &pose))
    cues_add(cues, (Cue){.sound = SOUND_MOTOR, .pitch = entity->index % 5, .at = pose.origin});
}

const ClientKind mover_client = {.build = build, .draw = draw, .listen = listen, .travels = true};
