// A dial that faces +z, if it is visible at all.
#include "common/kinds/logic.h"

#include "client/kinds/client_kind.h"

enum { MOST_LAMPS = 16 };

static int inputs_given(const LogicParams *logic) {
  int given = 0;
  for (int i = 0; i < LOGIC_INPUTS; i++)
    given += logic->inputs[i][0] != 0;
  return given;
}

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  const LogicParams *logic = entity->params;
  const LogicState *state = now->state;
  if (!logic->visible)
    return;

  int steps = logic->rule == LOGIC_COUNT ? logic->count
              : logic->rule == LOGIC_ALL ? inputs_given(logic)
                                         : 0;
  double share = steps > 0 ? (double)state->counted / steps : state->is_on;
  if (state->on_tick)
    share = 1 + moment_seconds_since(now->moment, state->on_tick) / logic->seconds;
  else if (state->off_tick)
    share = -moment_seconds_since(now->moment, state->off_tick) / logic->seconds;

  Transform face =
      transform_compose(&entity->transform, transform_rotated(VEC_ZERO, (Vec3){-90, 180, 0}));
  Shape disc = shape_cylinder(face, 0.9, 0.1);
  mesh_shape(&draw_list->solid, paint_of(MATERIAL_METAL, COLOR_BLACK), &disc);
  mesh_ball(&draw_list->solid, paint_glowing(state->is_on ? 0x70f090 : 0xa03028, 1),
            entity->root.at, 0.18);
  looks_dial(&draw_list->solid, face, 0.7, steps > 0 && steps < MOST_LAMPS ? steps : MOST_LAMPS,
             share, state->is_on);
}

static void listen(const Entity *entity, const DrawContext *now, Moment before, Cues *cues) {
  if (((const LogicParams *)entity->params)->visible &&
      ((const LogicState *)now->state)->off_tick &&
      beat_is_due(entity, now, before, TICKS_PER_SECOND / 2))
    cues_add(cues, (Cue){.sound = SOUND_RATCHET, .pitch = 7, .at = entity->root.at});
}

const ClientKind logic_client = {.draw = draw, .listen = listen};
