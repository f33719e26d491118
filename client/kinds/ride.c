// A wire coat hanger, and the line that it slides down.
#include "common/kinds/ride.h"
#include "client/kinds/client_kind.h"

enum { LINE_POINTS = 60 };

static const double HOOK_HEIGHT = 2.45;

static void build(const Entity *entity, Mesh *mesh) {
  const RideParams *ride = entity->params;
  Vec3 line[LINE_POINTS];
  for (int i = 0; i < LINE_POINTS; i++) {
    Moment moment = {1, ride->seconds * TICKS_PER_SECOND * i / (LINE_POINTS - 1)};
    line[i] = vec_step(ride_pose(entity, &(RideState){.depart_tick = 1}, moment).origin, VEC_UP,
                       HOOK_HEIGHT - 0.1);
  }
  mesh_cord(mesh, paint_glowing(0xf4ecd8, 0.1), line, LINE_POINTS, 0.05, 0.05);
}

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  const RideState *state = now->state;
  Transform bar = ride_pose(entity, state, now->moment);
  mesh_model(&draw_list->solid, "hanger", bar, 0);
  if (ride_is_open(entity, state) && !state->depart_tick)
    draw_list_add_glow(draw_list, 0x907020, vec_step(bar.origin, VEC_UP, 0.8),
                       3.4 + 0.5 * sin(draw_list->seconds * 4));
}

const ClientKind ride_client = {
    .build = build, .draw = draw, .travels = true, .on_event = {EFFECT_SOUND(SOUND_RIDE)}};
