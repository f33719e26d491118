// A paper pinwheel on a stick.
#include "common/kinds/pinwheel.h"

#include "client/kinds/client_kind.h"

enum { VANES = 4 };

static const double STICK_LENGTH = 1.6;

static void build(const Entity *entity, Mesh *mesh) {
  mesh_rod(mesh, paint_of(MATERIAL_WOOD, COLOR_NATURAL),
           transform_point(&entity->transform, (Vec3){0, 0, -0.1}),
           transform_point(&entity->transform, (Vec3){0, -STICK_LENGTH, -0.1}), 0.04);
}

static double seconds_left(const DrawContext *now, Moment moment) {
  int64_t stop_tick = ((const PinwheelState *)now->state)->stop_tick;
  return stop_tick ? real_max(-moment_seconds_since(moment, stop_tick), 0) : 0;
}

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  static const uint32_t colors[VANES] = {0xe84838, 0xffd040, 0x48b8e8, 0x68c858};
  const double r = PINWHEEL_RADIUS;
  const Point2 vane[] = {{0, 0}, {0.5 * r, 0.35 * r}, {0.35 * r, r}, {-0.1 * r, 0.45 * r}};
  double left = seconds_left(now, now->moment);
  // It slows in its last second.
  double degrees = 900 * (left - 1 + exp(-left)) + 5 * sin(draw_list->seconds * 1.5);
  for (int i = 0; i < VANES; i++)
    mesh_slab(
        &draw_list->solid, paint_glowing(colors[i], left > 0 ? 0.6 : 0.1),
        transform_compose(&entity->transform,
                          transform_rotated(VEC_ZERO, (Vec3){0, 15, fmod(degrees, 360) + 90 * i})),
        vane, COUNT_OF(vane), 0.03);
  mesh_ball(&draw_list->solid, paint_glowing(left > 0 ? 0x70f090 : 0xf4ecd8, 0.6), entity->root.at,
            0.1);
}

static void listen(const Entity *entity, const DrawContext *now, Moment before, Cues *cues) {
  double left = seconds_left(now, now->moment);
  if (left > 0 && beat_is_due(entity, now, before, left > 1 ? 6 : 12))
    cues_add(cues, (Cue){.sound = SOUND_FLAP, .pitch = 14, .at = entity->root.at});
}

const ClientKind pinwheel_client = {
    .is_prize = true, .build = build, .draw = draw, .listen = listen};
