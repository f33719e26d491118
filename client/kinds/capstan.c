// A wooden drum with a dial on top that fills as it winds.
#include "common/kinds/capstan.h"

#include "client/kinds/client_kind.h"
#include "common/base/trig.h"

enum { RIBS = 6, DIAL_LAMPS = 12 };

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  const CapstanParams *capstan = entity->params;
  const CapstanState *state = now->state;
  Mesh *mesh = &draw_list->solid;
  double radius = capstan->radius;
  double height = capstan->height;
  Transform drum = transform_compose(
      &entity->transform, transform_rotated(VEC_ZERO, (Vec3){0, 360 * fmod(state->wound, 1), 0}));

  const Point2 outline[] = {{0, 0},
                            {1.3 * radius, 0},
                            {1.3 * radius, 0.1},
                            {radius, 0.18},
                            {radius, height - 0.2},
                            {1.3 * radius, height - 0.1},
                            {1.3 * radius, height},
                            {0, height}};
  mesh_lathe(mesh, paint_of(MATERIAL_WOOD, COLOR_NATURAL), drum, outline, COUNT_OF(outline));
  for (int rib = 0; rib < RIBS; rib++) {
    Vec3 foot = {0.97 * radius * trig_sin(360.0 * rib / RIBS), 0.15,
                 0.97 * radius * trig_cos(360.0 * rib / RIBS)};
    mesh_rod(mesh, paint_of(MATERIAL_METAL, rib == 0 ? COLOR_RED : COLOR_GREY),
             transform_point(&drum, foot),
             transform_point(&drum, vec_step(foot, VEC_UP, height - 0.3)), 0.04);
  }
  for (int bar = 0; bar < 2; bar++) { // The handles.
    Vec3 arm = {bar ? 0 : radius + 0.6, 0, bar ? radius + 0.6 : 0};
    Vec3 hub = {0, height - 0.3, 0};
    mesh_rod(mesh, paint_glowing(TIGHT_ROPE_RGB, 0.25), transform_point(&drum, vec_sub(hub, arm)),
             transform_point(&drum, vec_add(hub, arm)), 0.08);
  }
  looks_dial(mesh, transform_shifted(&entity->transform, (Vec3){0, height - 0.05, 0}), 1.3 * radius,
             DIAL_LAMPS, state->wound / capstan->turns, state->is_done);

  if (!state->is_done && !state->is_turning)
    looks_ghost_rope(draw_list, &entity->transform, radius + 0.12, radius + 0.12);
}

static bool is_solved(const void *state) {
  return ((const CapstanState *)state)->is_done;
}

static void listen(const Entity *entity, const DrawContext *now, Moment before, Cues *cues) {
  const CapstanParams *capstan = entity->params;
  const CapstanState *state = now->state;
  bool unwinds = !state->is_turning && state->wound > 0 && capstan->unwind_time > 0;
  if ((state->is_turning || unwinds) && beat_is_due(entity, now, before, unwinds ? 30 : 7))
    cues_add(cues, (Cue){.sound = SOUND_RATCHET,
                         .pitch = (int)(12 * state->wound / capstan->turns),
                         .at = entity->root.at});
}

const ClientKind capstan_client = {.is_solved = is_solved,
                                   .is_prize = true,
                                   .draw = draw,
                                   .listen = listen,
                                   .on_event = {EFFECT_SOUND(SOUND_BELL)}};
