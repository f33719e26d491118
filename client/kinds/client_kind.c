#include "client/kinds/client_kind.h"
#include "common/base/trig.h"

#define CLIENT_KIND_BY_NUMBER(number, name) [number] = &name##_client,

const ClientKind *client_kind_of(const Entity *entity) {
  static const ClientKind *const kinds[KIND_LIMIT] = {KIND_LIST(CLIENT_KIND_BY_NUMBER)};
  return kinds[entity->kind];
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
