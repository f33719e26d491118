// A pair of skis.
#include "common/kinds/topple.h"
#include "client/kinds/client_kind.h"

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  const ToppleParams *topple = entity->params;
  Shape pair = topple_shape(entity, now->state, now->moment);
  Vec3 half = pair.half;
  double width = half.x * 0.94;
  Paint paint = paint_with(color_rgb(topple->color, 0xd9a869), PATTERN_GLOSSY);
  const Point2 tip[] = {{-width / 2, 0},
                        {width / 2, 0},
                        {width * 0.4, width * 0.6},
                        {0, width * 1.1},
                        {-width * 0.4, width * 0.6}};
  for (int side = -1; side <= 1; side += 2) {
    Transform ski = transform_shifted(&pair.transform, (Vec3){side * half.x / 2, 0, 0});
    mesh_box(&draw_list->solid, paint, ski, (Vec3){width, 2 * half.y, 2 * half.z});
    mesh_box(&draw_list->solid, paint_with(0xf4ecd8, PATTERN_GLOSSY), ski,
             (Vec3){width / 5, 1.9 * half.y, 2 * half.z + 0.02});
    mesh_box(&draw_list->solid, paint_of(MATERIAL_METAL, COLOR_BLACK), ski,
             (Vec3){width * 0.7, half.y / 4, 2 * half.z + 0.08});
    mesh_slab(
        &draw_list->solid, paint,
        transform_compose(&ski, transform_rotated((Vec3){0, half.y - 0.05, 0}, (Vec3){-14, 0, 0})),
        tip, COUNT_OF(tip), 1.6 * half.z);
  }
}

const ClientKind topple_client = {.draw = draw, .on_event = {EFFECT_SOUND(SOUND_TIMBER)}};
