// A pool of lava; and a pit, which shows nothing.
#include "client/kinds/client_kind.h"
#include "common/base/rng.h"
#include "common/kinds/zone.h"

enum { EMBERS = 28, BUBBLE_TICKS = 11 };

void looks_lava(Mesh *mesh, Shape pool) {
  mesh_shape(mesh, (Paint){.rgb = 0xffffff, .pattern = PATTERN_LAVA, .glow = 1}, &pool);
}

void looks_lava_glow(DrawList *draw_list, Shape pool, int seed) {
  Vec3 half = pool.half;
  double across = real_max(half.x, half.z);
  draw_list_add_light(draw_list,
                      (Light){transform_point(&pool.transform, (Vec3){0, half.y + 1, 0}), 0xff7a30,
                              across + 10, 1.3 + 0.1 * sin(draw_list->seconds * 3)});
  Rng rng = {(uint64_t)seed};
  for (int i = 0; i < EMBERS; i++) {
    Vec3 start = rng_inside(&rng, (Bounds){{-half.x, 0, -half.z}, {half.x, 1, half.z}});
    double life = fmod(draw_list->seconds * 0.25 + start.y, 1);
    Vec3 at = {start.x + 0.5 * sin(life * 7 + i), half.y + life * 6, start.z};
    draw_list_add_glow(draw_list, rgb_mix(0xffb050, 0, life), transform_point(&pool.transform, at),
                       0.22);
  }
}

static void build(const Entity *entity, Mesh *mesh) {
  looks_lava(mesh, zone_shape(entity));
}

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  (void)now;
  looks_lava_glow(draw_list, zone_shape(entity), entity->index);
}

static void listen(const Entity *entity, const DrawContext *now, Moment before, Cues *cues) {
  if (now->moment.tick / BUBBLE_TICKS == before.tick / BUBBLE_TICKS)
    return;
  Rng rng = {(uint64_t)(now->moment.tick / BUBBLE_TICKS)};
  Vec3 at = rng_inside(&rng, zone_reach(entity));
  if (rng_chance(&rng, 0.4))
    cues_add(cues, (Cue){.sound = SOUND_BUBBLE, .pitch = rng_below(&rng, 8), .at = at});
}

const ClientKind lava_client = {.is_danger = true, .build = build, .draw = draw, .listen = listen};
const ClientKind pit_client = {0};
