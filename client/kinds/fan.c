// A fan in a ring. Streaks show where its wind goes.
#include "common/kinds/fan.h"

#include "client/kinds/client_kind.h"
#include "common/base/rng.h"

enum { BLADES = 4, STREAKS = 18, WIND_BEAT_TICKS = 30 };

static void draw_streaks(const Entity *entity, const Transform *hub, DrawList *draw_list) {
  const FanParams *fan = entity->params;
  Rng rng = {(uint64_t)entity->index};
  for (int i = 0; i < STREAKS; i++) {
    Vec3 start = rng_inside(&rng, (Bounds){{-0.5, -0.5, 0}, {0.5, 0.5, 1}});
    double life = fmod(draw_list->seconds * fan->speed / fan->size.z + start.z, 1);
    Vec3 tail = {start.x * fan->size.x, start.y * fan->size.y, life * fan->size.z};
    Vec3 head = {tail.x, tail.y, real_min(tail.z + fan->speed / 8 + 0.2, fan->size.z)};
    mesh_rod(&draw_list->see_through, paint_glowing(rgb_mix(0xb0c8d8, 0x202830, life), 1),
             transform_point(hub, tail), transform_point(hub, head), 0.02);
  }
}

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  Shape wind = fan_wind(entity);
  Transform hub = transform_shifted(&wind.transform, (Vec3){0, 0, 0.1 - wind.half.z});
  double r = real_min(wind.half.x, wind.half.y);
  bool is_on = power_is_on(entity, now->state, now->moment);
  const Point2 blade[] = {{0, 0}, {0.35 * r, 0.6 * r}, {0.15 * r, 0.9 * r}, {-0.25 * r, 0.85 * r}};
  for (int i = 0; i < BLADES; i++)
    mesh_slab(&draw_list->solid, paint_of(MATERIAL_METAL, COLOR_TEAL),
              transform_compose(
                  &hub, transform_rotated(
                            VEC_ZERO,
                            (Vec3){0, 10, is_on * fmod(draw_list->seconds * 700, 360) + 90 * i})),
              blade, COUNT_OF(blade), 0.04);
  mesh_ball(&draw_list->solid, paint_of(MATERIAL_METAL, COLOR_GREY), hub.origin, r / 7);
  mesh_ring(&draw_list->solid, paint_of(MATERIAL_METAL, COLOR_GREY),
            transform_compose(&hub, transform_rotated(VEC_ZERO, (Vec3){90, 0, 0})), r, 0.08);
  if (is_on)
    draw_streaks(entity, &hub, draw_list);
}

static void listen(const Entity *entity, const DrawContext *now, Moment before, Cues *cues) {
  if (power_is_on(entity, now->state, now->moment) &&
      beat_is_due(entity, now, before, WIND_BEAT_TICKS))
    cues_add(cues, (Cue){.sound = SOUND_WIND, .at = fan_wind(entity).transform.origin});
}

const ClientKind fan_client = {.draw = draw, .listen = listen};
