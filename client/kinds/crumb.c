// A golden crumb that bobs and turns.
#include "common/kinds/crumb.h"

#include "client/kinds/client_kind.h"
#include "common/base/rng.h"

enum { LUMPS = 4 };

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  if (((const CrumbState *)now->state)->collect_tick)
    return;
  Vec3 at = vec_step(entity->root.at, VEC_UP, 0.1 * sin(draw_list->seconds * 2.5));
  Transform pose = transform_rotated(at, (Vec3){20, fmod(draw_list->seconds * 90, 360), 0});
  Rng rng = {7};
  for (int i = 0; i < LUMPS; i++) {
    Transform lump =
        transform_rotated(vec_scale(rng_direction(&rng), 0.11), vec_scale(rng_direction(&rng), 90));
    mesh_box(&draw_list->solid, (Paint){.rgb = 0xffc050, .pattern = MATERIAL_CONCRETE, .glow = 0.6},
             transform_compose(&pose, lump), (Vec3){0.34, 0.26, 0.3});
  }
  draw_list_add_glow(draw_list, 0x906820, at, 1);
}

const ClientKind crumb_client = {
    .is_prize = true,
    .draw = draw,
    .on_event = {
        EFFECT_SOUND(SOUND_COLLECT),
        .burst = {
            .count = 24, .rgb = 0xffd060, .speed = 5, .size = 0.22, .seconds = 0.8, .gravity = 3}}};
