// A big button. Its lamps fill with the weight on it, and go green when that is enough.
#include "common/kinds/plate.h"

#include "client/kinds/client_kind.h"

enum { DIAL_LAMPS = 16 };

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  const PlateParams *plate = entity->params;
  const PlateState *state = now->state;
  Vec3 size = plate->zone.size;
  double height = state->is_pressed ? 0.12 : 0.2;
  Transform floor = transform_shifted(&entity->transform, (Vec3){0, -size.y / 2, 0});
  mesh_box(&draw_list->solid, paint_with(0xf0c040, PATTERN_STRIPES),
           transform_shifted(&floor, (Vec3){0, 0.055, 0}), (Vec3){size.x, 0.11, size.z});
  mesh_box(&draw_list->solid, paint_glowing(state->is_pressed ? 0x50c070 : 0xd04838, 0.25),
           transform_shifted(&floor, (Vec3){0, height / 2, 0}),
           (Vec3){size.x * 0.8, height, size.z * 0.8});
  looks_dial(&draw_list->solid, transform_shifted(&floor, (Vec3){0, height, 0}),
             0.32 * real_min(size.x, size.z), DIAL_LAMPS,
             state->is_pressed ? 1 : state->load / plate->weight, state->is_pressed);
}

const ClientKind plate_client = {.draw = draw, .on_event = {EFFECT_SOUND(SOUND_CLICK)}};
