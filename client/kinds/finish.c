// Two poles and a string of flags.
#include "client/kinds/client_kind.h"
#include "common/kinds/zone.h"

enum { FLAGS = 9 };

static Vec3 on_string(const Entity *entity, double share) {
  Vec3 half = zone_shape(entity).half;
  double across = 2 * share - 1;
  return transform_point(&entity->transform,
                         (Vec3){across * half.x, half.y - 0.7 * (1 - across * across), 0});
}

static void build(const Entity *entity, Mesh *mesh) {
  for (int end = 0; end < 2; end++) {
    Vec3 top = on_string(entity, end);
    mesh_rod(mesh, paint_with(0xf4ecd8, PATTERN_STRIPES),
             vec_step(top, VEC_UP, -2 * zone_shape(entity).half.y), top, 0.13);
    mesh_ball(mesh, paint_glowing(0xf0c040, 0.3), top, 0.28);
  }
  Vec3 string[FLAGS + 1];
  for (int i = 0; i <= FLAGS; i++)
    string[i] = on_string(entity, (double)i / FLAGS);
  mesh_cord(mesh, paint_with(0xf4ecd8, PATTERN_PLAIN), string, COUNT_OF(string), 0.03, 0.03);
}

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  static const int32_t colors[] = {COLOR_RED, COLOR_YELLOW, COLOR_TEAL};
  double width = real_min(zone_shape(entity).half.x / FLAGS * 0.85, 0.6);
  const Point2 flag[] = {{-width, 0}, {0, -2.2 * width}, {width, 0}};
  double flutter = ((const Visits *)now->state)->complete ? 35 : 10;
  for (int i = 0; i < FLAGS; i++) {
    Transform transform = transform_compose(
        &entity->transform,
        transform_rotated(VEC_ZERO, (Vec3){flutter * sin(draw_list->seconds * 3 + i), 0, 0}));
    transform.origin = on_string(entity, (i + 0.5) / FLAGS);
    mesh_slab(&draw_list->solid, paint_glowing(color_rgb(colors[i % COUNT_OF(colors)], 0), 0.25),
              transform, flag, COUNT_OF(flag), 0.02);
  }
}

const ClientKind finish_client = {
    .is_prize = true,
    .build = build,
    .draw = draw,
    .on_event = {EFFECT_SOUND(SOUND_FINISH), .burst = {.count = 160,
                                                       .speed = 18,
                                                       .size = 0.12,
                                                       .seconds = 3,
                                                       .gravity = 1.6,
                                                       .shards = true}}};
