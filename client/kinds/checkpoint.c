// A candle at the zone's side, which lights once the team has come.
#include "client/kinds/client_kind.h"
#include "common/kinds/zone.h"

// The team is put down below `at`; a zone is usually built with its lower part in the ground.
static Transform candle(const Entity *entity) {
  Vec3 half = zone_shape(entity).half;
  return transform_shifted(&entity->transform,
                           (Vec3){real_min(half.x, 4), -half.y, real_min(half.z, 2)});
}

static void build(const Entity *entity, Mesh *mesh) {
  mesh_model(mesh, "candle", candle(entity), 0);
}

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  if (!((const Visits *)now->state)->complete)
    return;
  Transform base = candle(entity);
  Transform flame = transform_shifted(&base, (Vec3){0.02 * sin(draw_list->seconds * 7), 2.12, 0});
  double flicker = 1 + 0.1 * sin(draw_list->seconds * 11) * sin(draw_list->seconds * 4.3);
  mesh_ellipsoid(&draw_list->solid, paint_glowing(0xffc860, 1), flame,
                 (Vec3){0.1, 0.24 * flicker, 0.1});
  draw_list_add_glow(draw_list, 0xc07828, flame.origin, 1.3 * flicker);
  draw_list_add_light(draw_list, (Light){flame.origin, 0xffb860, 8, 0.6 * flicker});
}

static bool is_reached(const void *state) {
  const Visits *visits = state;
  return visits->seats || visits->complete;
}

const ClientKind checkpoint_client = {
    .build = build,
    .draw = draw,
    .is_reached = is_reached,
    .on_event = {
        EFFECT_SOUND(SOUND_CHECKPOINT),
        .burst = {
            .count = 30, .rgb = 0xffd860, .speed = 8, .size = 0.2, .seconds = 1, .gravity = 2}}};
