// A glass marble with a band in it.
#include "common/kinds/marble.h"

#include "client/kinds/client_kind.h"
#include "common/base/trig.h"

enum { RUMBLE_BEAT_TICKS = 8 };

static const double KNOCK_SPEED = 2.5; // A change of velocity that is heard.

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  const MarbleParams *marble = entity->params;
  double radius = marble->body.radius;
  Vec3 centre = vec_add(entity->root.at, now->offset);

  // Its orientation is not sent. It is turned as far as it would have rolled, to get where it is.
  Vec3 rolled =
      vec_scale((Vec3){now->offset.z, 0, -now->offset.x}, 1 / radius / RADIANS_PER_DEGREE);
  Transform pose = transform_rotated(centre, vec_add(rolled, (Vec3){40, 0, 25.0 * entity->index}));
  mesh_ball(&draw_list->solid, paint_with(color_rgb(marble->color, 0x9ad0e8), PATTERN_GLOSSY),
            centre, radius);
  mesh_ring(&draw_list->solid, paint_with(0xf8f4e8, PATTERN_GLOSSY), pose, radius * 0.9,
            radius * 0.13);
}

static void listen(const Entity *entity, const DrawContext *now, Moment before, Cues *cues) {
  if (!beat_is_due(entity, now, before, RUMBLE_BEAT_TICKS))
    return;
  Vec3 at = vec_add(entity->root.at, now->offset);
  int pitch = (int)real_clamp(8 - 16 * body_params(entity)->radius, PITCH_LOWEST, PITCH_HIGHEST);
  if (vec_distance(vec_flat(now->velocity), vec_flat(now->velocity_before)) > KNOCK_SPEED ||
      now->velocity.y - now->velocity_before.y > KNOCK_SPEED)
    cues_add(cues, (Cue){.sound = SOUND_CLACK, .pitch = pitch, .at = at});
  else if (vec_length(now->velocity) > 1.5 && fabs(now->velocity.y) < 1)
    cues_add(cues, (Cue){.sound = SOUND_ROLL, .pitch = pitch + 8, .at = at});
}

const ClientKind marble_client = {.draw = draw, .listen = listen, .travels = true};
