// A slab of limescale with cracks in it, which falls in lumps.
#include "common/kinds/crust.h"
#include "client/kinds/client_kind.h"
#include "common/base/rng.h"

enum { CRACKS = 11, CRACK_POINTS = 7, LUMPS = 14 };

static const Paint SCALE = {.rgb = 0xe8d8a0, .pattern = MATERIAL_CONCRETE};
static const Paint DARK = {.rgb = 0x30241c, .pattern = PATTERN_PLAIN};
static const double FALL_SECONDS = 0.9;

static void draw_cracks(const Entity *entity, Vec3 half, Mesh *mesh) {
  Rng rng = {(uint64_t)entity->index};
  for (int crack = 0; crack < CRACKS; crack++) {
    Vec3 points[CRACK_POINTS];
    for (int i = 0; i < CRACK_POINTS; i++) {
      double angle = (crack + rng_between(&rng, -0.35, 0.35)) * 2 * M_PI / CRACKS;
      double out = (double)i / (CRACK_POINTS - 1);
      points[i] = transform_point(
          &entity->transform, (Vec3){half.x * out * cos(angle), half.y, half.z * out * sin(angle)});
      if (i > 1 && rng_chance(&rng, 0.4)) {
        Vec3 twig = vec_scale(vec_flat(rng_direction(&rng)), (1 - out) * real_min(half.x, half.z));
        mesh_rod(mesh, DARK, points[i], vec_add(points[i], twig), 0.02);
      }
    }
    mesh_cord(mesh, DARK, points, CRACK_POINTS, 0.05, 0.025);
  }
}

static void draw_lumps(const Entity *entity, Vec3 half, double seconds, Mesh *mesh) {
  Rng rng = {(uint64_t)entity->index};
  for (int lump = 0; lump < LUMPS; lump++) {
    Vec3 at =
        transform_point(&entity->transform,
                        rng_inside(&rng, (Bounds){vec_scale(half, -0.8), vec_scale(half, 0.8)}));
    at.y -= seconds * (rng_between(&rng, 0, 4) + 12 * seconds);
    Vec3 size = vec_scale((Vec3){half.x / 2, 2 * half.y, half.z / 2}, 1 - seconds / FALL_SECONDS);
    mesh_box(mesh, SCALE, transform_rotated(at, vec_scale(rng_direction(&rng), 300 * seconds)),
             size);
  }
}

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  Shape slab = zone_shape(entity);
  int64_t break_tick = ((const CrustState *)now->state)->break_tick;
  double seconds = real_max(moment_seconds_since(now->moment, break_tick), 0);
  if (!break_tick) {
    mesh_shape(&draw_list->solid, SCALE, &slab);
    draw_cracks(entity, slab.half, &draw_list->solid);
  } else if (seconds < FALL_SECONDS) {
    draw_lumps(entity, slab.half, seconds, &draw_list->solid);
  }
}

const ClientKind crust_client = {.draw = draw,
                                 .on_event = {EFFECT_SOUND(SOUND_TIMBER), .pitch = 5,
                                              .burst = {.count = 60,
                                                        .rgb = 0xe8d8a0,
                                                        .speed = 10,
                                                        .size = 0.3,
                                                        .seconds = 1.2,
                                                        .gravity = 16,
                                                        .shards = true},
                                              .shake = 0.8}};
