// A trigger shows nothing, unless it is marked with a ring on the ground.
#include "common/kinds/trigger.h"
#include "client/kinds/client_kind.h"

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  const TriggerParams *trigger = entity->params;
  if (!trigger->marked || (trigger->once && ((const TriggerState *)now->state)->fired))
    return;
  Vec3 half = zone_shape(entity).half;
  double radius = real_min(half.x, half.z) * (0.8 + 0.04 * sin(draw_list->seconds * 4));
  Transform ground = transform_shifted(&entity->transform, (Vec3){0, 0.06 - half.y, 0});
  mesh_ring(&draw_list->solid, paint_glowing(0xffd860, 1), ground, radius, 0.06);
  for (int i = 0; i < 8; i++) {
    double life = fmod(draw_list->seconds * 0.5 + i * 0.37, 1);
    draw_list_add_glow(draw_list, rgb_mix(0xffd860, 0, life),
                       transform_point(&ground, (Vec3){radius * cos(i * 0.785), life * 1.6,
                                                       radius * sin(i * 0.785)}),
                       0.25);
  }
}

static const char *has_said(const Entity *entity, const void *state) {
  const TriggerParams *trigger = entity->params;
  return trigger->say[0] && ((const TriggerState *)state)->fired ? trigger->say : NULL;
}

const ClientKind trigger_client = {.draw = draw, .has_said = has_said};
