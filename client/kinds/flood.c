// Lava that rises.
#include "common/kinds/flood.h"

#include "client/kinds/client_kind.h"

enum { BUBBLE_TICKS = 17 };

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  looks_lava(&draw_list->solid, flood_shape(entity, now->state, now->moment));
  looks_lava_glow(draw_list, flood_shape(entity, now->state, now->moment), entity->index);
}

static void listen(const Entity *entity, const DrawContext *now, Moment before, Cues *cues) {
  Shape pool = flood_shape(entity, now->state, now->moment);
  if (beat_is_due(entity, now, before, BUBBLE_TICKS))
    cues_add(cues, (Cue){.sound = SOUND_BUBBLE,
                         .pitch = (int)(now->moment.tick * 5 % 8),
                         .at = vec_step(pool.transform.origin, VEC_UP, pool.half.y)});
}

const ClientKind flood_client = {.draw = draw, .listen = listen, .travels = true};
