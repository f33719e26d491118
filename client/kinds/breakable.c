// A pane of glass, and the teeth that are left round its frame.
#include "common/kinds/breakable.h"
#include "client/kinds/client_kind.h"
#include "common/base/rng.h"

enum { TEETH = 7 }; // On each side.

static const Paint GLASS = {.rgb = 0xbfe4f4, .pattern = PATTERN_PLAIN, .opacity = 0.3};

static void draw_teeth(const Entity *entity, Vec3 half, DrawList *draw_list) {
  Rng rng = {(uint64_t)entity->index};
  for (int side = 0; side < 4; side++) {
    Transform turned = transform_compose(&entity->transform,
                                         transform_rotated(VEC_ZERO, (Vec3){0, 0, 90.0 * side}));
    double along = side % 2 ? half.y : half.x;
    double out = side % 2 ? half.x : half.y;
    for (int i = 0; i < TEETH; i++) {
      double left = along * (2.0 * i / TEETH - 1);
      double right = left + 2 * along / TEETH;
      double height = rng_between(&rng, 0.05, 0.3) * real_min(half.x, half.y);
      const Point2 tooth[] = {
          {left, -out}, {right, -out}, {rng_between(&rng, left, right), height - out}};
      mesh_slab(&draw_list->see_through, GLASS, turned, tooth, COUNT_OF(tooth), half.z);
    }
  }
}

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  Shape pane = zone_shape(entity);
  Vec3 half = pane.half;
  if (((const BreakableState *)now->state)->break_tick) {
    draw_teeth(entity, half, draw_list);
    return;
  }
  mesh_shape(&draw_list->see_through, GLASS, &pane);
  for (int i = 0; i < 2; i++) { // Two glints, so that it is seen to be there.
    double left = half.x * (0.3 * i - 0.7);
    double width = half.x * (0.18 - 0.1 * i);
    const Point2 glint[] = {{left, -half.y},
                            {left + width, -half.y},
                            {left + width + half.x, half.y},
                            {left + half.x, half.y}};
    mesh_slab(&draw_list->see_through,
              (Paint){.rgb = 0xffffff, .pattern = PATTERN_PLAIN, .opacity = 0.25}, pane.transform,
              glint, COUNT_OF(glint), 2.1 * half.z);
  }
}

const ClientKind breakable_client = {.draw = draw,
                                     .on_event = {EFFECT_SOUND(SOUND_GLASS),
                                                  .burst = {.count = 90,
                                                            .rgb = 0xcfeaf8,
                                                            .speed = 22,
                                                            .size = 0.35,
                                                            .seconds = 1.8,
                                                            .gravity = 16,
                                                            .shards = true},
                                                  .shake = 0.8}};
