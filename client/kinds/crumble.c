// A biscuit in loose pieces. They shake, fall, and grow back.
#include "common/kinds/crumble.h"

#include "client/kinds/client_kind.h"
#include "common/base/rng.h"

enum { PIECES = 3 }; // Along each side.

static const double FALL_SECONDS = 0.8;
static const double GROW_SECONDS = 0.4;

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  const CrumbleParams *crumble = entity->params;
  Vec3 size = crumble->zone.size;

  // `gone` is negative while it shakes, and infinite while it is whole and at rest.
  double gone = crumble_seconds_gone(entity, now->state, now->moment);
  double shake = gone < 0 ? 1 + gone / crumble->hold_time : 0;
  double falling = gone >= 0 && gone < real_min(FALL_SECONDS, crumble->gone_time / 2) ? gone : 0;
  double scale = gone < 0 || gone == INFINITY ? 1
                 : falling > 0                ? 1 - falling / FALL_SECONDS
                                              : 1 - (crumble->gone_time - gone) / GROW_SECONDS;
  if (scale <= 0)
    return;

  Rng rng = {(uint64_t)entity->index};
  for (int column = 0; column < PIECES; column++)
    for (int row = 0; row < PIECES; row++) {
      Vec3 tilt = rng_direction(&rng);
      Vec3 at = {size.x * ((column + 0.5) / PIECES - 0.5),
                 -falling * (rng_between(&rng, 0, 3) + 12 * falling),
                 size.z * ((row + 0.5) / PIECES - 0.5)};
      Vec3 turn = vec_scale(tilt, 3 + 9 * shake * sin(draw_list->seconds * 50) + 200 * falling);
      mesh_box(&draw_list->solid, paint_with(rgb_mix(0xe0b070, 0xc06030, shake), MATERIAL_CONCRETE),
               transform_compose(&entity->transform, transform_rotated(at, turn)),
               vec_scale((Vec3){0.92 * size.x / PIECES, size.y, 0.92 * size.z / PIECES}, scale));
    }
}

static void listen(const Entity *entity, const DrawContext *now, Moment before, Cues *cues) {
  double gone = crumble_seconds_gone(entity, now->state, now->moment);
  if (gone < 0 && beat_is_due(entity, now, before, 12))
    cues_add(cues, (Cue){.sound = SOUND_CRACK, .pitch = 6, .at = entity->root.at});
  if (gone >= 0 && crumble_seconds_gone(entity, now->state, before) < 0)
    cues_add(cues, (Cue){.sound = SOUND_CRACK, .pitch = -6, .at = entity->root.at});
}

const ClientKind crumble_client = {.draw = draw, .listen = listen};
