#include "client/kinds/client_kind.h"
#include "common/base/trig.h"

#define CLIENT_KIND_BY_NUMBER(number, name) [number] = &name##_client,

const ClientKind *client_kind_of(const Entity *entity) {
  static const ClientKind *const kinds[KIND_LIMIT] = {KIND_LIST(CLIENT_KIND_BY_NUMBER)};
  return kinds[entity->kind];
}

void looks_ghost_rope(DrawList *draw_list, const Transform *foot, double radius_x,
                      double radius_z) {
  Vec3 points[25];
  for (int i = 0; i < COUNT_OF(points); i++) {
    double degrees = draw_list->seconds * 120 + i * 12;
    points[i] = transform_point(
        foot, (Vec3){radius_x * trig_sin(degrees), 0.3 + 0.01 * i, radius_z * trig_cos(degrees)});
  }
  mesh_cord(&draw_list->see_through, paint_glowing(TIGHT_ROPE_RGB, 1), points, COUNT_OF(points),
            0.01, 0.05);
}

void looks_dial(Mesh *mesh, Transform transform, double radius, int lamps, double share,
                bool is_on) {
  for (int i = 0; i < lamps; i++) {
    double degrees = 360.0 * i / lamps;
    Paint paint = i + 0.5 < share * lamps ? paint_glowing(is_on ? 0x70f090 : 0xffc040, 1)
                                          : paint_with(0x504858, PATTERN_GLOSSY);
    mesh_ball(mesh, paint,
              transform_point(&transform,
                              (Vec3){radius * trig_sin(degrees), 0, radius * trig_cos(degrees)}),
              real_min(0.14, 2.8 * radius / lamps));
  }
}
