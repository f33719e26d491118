#include "client/render/stage.h"

void stage_clear(Stage *stage) {
  mesh_clear(&stage->solid);
  mesh_clear(&stage->see_through);
  stage->light_count = stage->blob_count = stage->jelly_count = 0;
}

void stage_release(Stage *stage) {
  mesh_release(&stage->solid);
  mesh_release(&stage->see_through);
}

static double remoteness(const Stage *stage, const Light *light) {
  return vec_distance(light->at, stage->focus) - light->range;
}

void stage_add_light(Stage *stage, Light light) {
  for (int i = 0; i < stage->light_count; i++)
    if (remoteness(stage, &light) < remoteness(stage, &stage->lights[i])) {
      Light displaced = stage->lights[i];
      stage->lights[i] = light;
      light = displaced;
    }
  if (stage->light_count < LIGHTS_MAX)
    stage->lights[stage->light_count++] = light;
}

void stage_add_glow(Stage *stage, uint32_t rgb, Vec3 at, double radius) {
  mesh_spot(&stage->see_through, rgb, 0, at, radius, stage->lens.transform.origin);
}
