#include "common/kinds/lamp.h"
#include "client/kinds/looks.h"

static void draw(const Entity *entity, const Scenario *now, Stage *stage) {
  (void)now;
  const LampParams *lamp = entity->params;
  uint32_t rgb = color_rgb(lamp->color, 0xffd9a0);
  stage_add_light(stage, (Light){entity->root.at, rgb, lamp->range, lamp->brightness});
  stage_add_glow(stage, rgb_mix(0, rgb, 0.7 * real_min(lamp->brightness, 1)), entity->root.at,
                 lamp->range / 4);
}

const ClientKind lamp_client = {.draw = draw};
