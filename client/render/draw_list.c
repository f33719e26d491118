#include "client/render/draw_list.h"

void draw_list_clear(DrawList *draw_list) {
  fields_reset(&environment_table, &draw_list->environment);
  mesh_clear(&draw_list->solid);
  mesh_clear(&draw_list->see_through);
  draw_list->team_index_count = 0;
  draw_list->light_count = draw_list->blob_count = draw_list->jelly_count = 0;
}

void draw_list_release(DrawList *draw_list) {
  mesh_release(&draw_list->solid);
  mesh_release(&draw_list->see_through);
}

bool draw_list_is_full(const DrawList *draw_list) {
  return mesh_triangle_cost(&draw_list->solid) + mesh_triangle_cost(&draw_list->see_through) >=
         DRAW_LIST_MAX_TRIANGLES;
}

static double remoteness(const DrawList *draw_list, const Light *light) {
  return vec_distance(light->at, draw_list->focus) - light->range;
}

void draw_list_add_light(DrawList *draw_list, Light light) {
  for (int i = 0; i < draw_list->light_count; i++)
    if (remoteness(draw_list, &light) < remoteness(draw_list, &draw_list->lights[i])) {
      Light displaced = draw_list->lights[i];
      draw_list->lights[i] = light;
      light = displaced;
    }
  if (draw_list->light_count < LIGHTS_MAX)
    draw_list->lights[draw_list->light_count++] = light;
}

void draw_list_add_glow(DrawList *draw_list, uint32_t rgb, Vec3 at, double radius) {
  mesh_spot(&draw_list->see_through, rgb, 0, at, radius, draw_list->lens.transform.origin);
}
