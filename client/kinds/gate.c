// Iron bars that slide up into whatever is above them.
#include "common/kinds/gate.h"
#include "client/kinds/client_kind.h"

enum { MOST_BARS = 64 };

static const double BAR_SPACING = 0.6;
static const double LIFT_SECONDS = 0.6;
static const double DROP_SECONDS = 0.5;
static const double LIFT_SHARE = 0.9;

static double lifted(const DrawContext *now, Moment moment) {
  int64_t open_tick = ((const GateState *)now->state)->open_tick;
  int64_t shut_tick = ((const GateState *)now->state)->shut_tick;
  if (shut_tick)
    return real_clamp(1 - moment_seconds_since(moment, shut_tick) / DROP_SECONDS, 0, 1);
  return open_tick ? real_clamp(moment_seconds_since(moment, open_tick) / LIFT_SECONDS, 0, 1) : 0;
}

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  Vec3 half = zone_shape(entity).half;
  Transform transform = transform_shifted(
      &entity->transform, (Vec3){0, 2 * half.y * LIFT_SHARE * lifted(now, now->moment), 0});
  int bars = (int)real_clamp(2 * half.x / BAR_SPACING, 1, MOST_BARS);
  for (int bar = 0; bar < bars; bar++) {
    double x = half.x * ((2.0 * bar + 1) / bars - 1);
    mesh_rod(&draw_list->solid, paint_of(MATERIAL_METAL, COLOR_GREY),
             transform_point(&transform, (Vec3){x, -half.y, 0}),
             transform_point(&transform, (Vec3){x, half.y, 0}), 0.09);
  }
  for (int side = -1; side <= 1; side += 2)
    mesh_box(&draw_list->solid, paint_with(0xf0c040, PATTERN_STRIPES),
             transform_shifted(&transform, (Vec3){0, side * 0.8 * half.y, 0}),
             (Vec3){2 * half.x, 0.35, 2 * half.z});
}

// It is heard halfway, by when a snapshot has told of the signal.
static void listen(const Entity *entity, const DrawContext *now, Moment before, Cues *cues) {
  if ((lifted(now, before) < 0.5) != (lifted(now, now->moment) < 0.5))
    cues_add(cues, (Cue){.sound = SOUND_GATE, .at = entity->root.at});
}

static bool is_solved(const void *state) {
  const GateState *gate = state;
  return gate->open_tick && !gate->is_held;
}

const ClientKind gate_client = {.draw = draw, .listen = listen, .is_solved = is_solved};
