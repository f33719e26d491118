// A pair of skis.
#include "common/kinds/topple.h"
#include "client/kinds/client_kind.h"

static bool is_strained(const DrawContext *now) {
  const ToppleState *state = now->state;
  return state->pulled_tick && !state->fall_tick &&
         now->settled.tick - state->pulled_tick < TICKS_PER_SECOND / 6;
}

// A band at the height of a rope, in a tight rope's colour.
static void draw_rope_mark(const Shape *standing, DrawList *draw_list) {
  Vec3 half = standing->half;
  mesh_box(&draw_list->solid,
           paint_glowing(TIGHT_ROPE_RGB, 0.7 + 0.3 * sin(draw_list->seconds * 4)),
           transform_shifted(&standing->transform, (Vec3){0, 0.4 - half.y, 0}),
           (Vec3){2 * half.x + 0.04, 0.16, 2 * half.z + 0.1});
}

static void listen(const Entity *entity, const DrawContext *now, Moment before, Cues *cues) {
  if (is_strained(now) && beat_is_due(entity, now, before, 18))
    cues_add(cues, (Cue){.sound = SOUND_CREAK, .pitch = -9, .at = entity->root.at});
}

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  const ToppleParams *topple = entity->params;
  Shape pair = topple_shape(entity, now->state, now->moment);
  const ToppleState *state = now->state;
  if (is_strained(now))
    pair.transform.origin =
        vec_step(pair.transform.origin, (Vec3){1, 0, 1},
                 0.05 * sin(draw_list->seconds * 45) * state->strain_ticks / TOPPLE_PULL_TICKS);
  if (topple->pull && !state->fall_tick)
    draw_rope_mark(&pair, draw_list);
  if (topple->pull && !state->fall_tick && !is_strained(now))
    looks_ghost_rope(draw_list, &entity->transform, 1.2 * pair.half.x + 0.3,
                     pair.half.z + 0.4 * pair.half.x + 0.3);

  // Each ski has a stripe, a binding and a tip.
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

const ClientKind topple_client = {
    .draw = draw, .listen = listen, .on_event = {EFFECT_SOUND(SOUND_TIMBER)}};
