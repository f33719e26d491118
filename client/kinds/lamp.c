// A light, with a glow round it or a beam.
#include "common/kinds/lamp.h"
#include "client/kinds/client_kind.h"
#include "common/base/rng.h"

enum { RAYS = 7 };

// Soft ribbons that turn their faces to the eye, and fade toward both ends.
static void draw_beam(const Entity *entity, uint32_t rgb, DrawList *draw_list) {
  const LampParams *lamp = entity->params;
  Transform along =
      transform_facing(entity->root.at, transform_direction(&entity->transform, lamp->beam));
  Vec3 beam = vec_scale(along.z, vec_length(lamp->beam));
  Rng rng = {(uint64_t)entity->index};
  for (int ray = 0; ray < RAYS; ray++) {
    Vec3 start = transform_point(
        &along, vec_scale(rng_inside(&rng, (Bounds){{-1, -1, 0}, {1, 1, 0}}), lamp->width * 0.4));
    Vec3 side =
        vec_scale(vec_unit(vec_cross(beam, vec_sub(draw_list->lens.transform.origin, start))),
                  lamp->width * 0.3);
    Paint paint = {.rgb = rgb_mix(0, rgb, 0.15 + 0.05 * sin(draw_list->seconds * 0.6 + ray * 2)),
                   .pattern = PATTERN_DOT};
    int first = draw_list->see_through.vertex_count;
    for (int corner = 0; corner < 4; corner++) {
      bool far = corner >= 2;
      bool right = corner == 1 || corner == 2;
      mesh_vertex(&draw_list->see_through, &paint,
                  vec_step(vec_step(start, beam, far), side, right ? 1 : -1), side,
                  (Point2){right, far ? 1 : 0.3});
    }
    mesh_quad(&draw_list->see_through, first, first + 1, first + 2, first + 3);
  }
}

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  const LampParams *lamp = entity->params;
  if (lamp->held_by[0] && !((const LampState *)now->state)->is_held)
    return;
  uint32_t rgb = color_rgb(lamp->color, 0xffd9a0);
  Vec3 lit = transform_point(&entity->transform, vec_scale(lamp->beam, 0.5));
  draw_list_add_light(draw_list, (Light){lit, rgb, lamp->range, lamp->brightness});
  if (vec_equal(lamp->beam, VEC_ZERO))
    draw_list_add_glow(draw_list, rgb_mix(0, rgb, 0.7 * real_min(lamp->brightness, 1)), lit,
                       lamp->range / 4);
  else
    draw_beam(entity, rgb, draw_list);
}

const ClientKind lamp_client = {.draw = draw};
