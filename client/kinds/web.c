// A spider's orb web.
#include "common/kinds/web.h"
#include "client/kinds/client_kind.h"
#include "common/base/trig.h"

enum { SPOKES = 9, TURNS = 4 };

static Vec3 web_point(const Transform *transform, double spoke, double distance) {
  double degrees = 360 * spoke / SPOKES + 10;
  return transform_point(transform,
                         (Vec3){distance * trig_cos(degrees), distance * trig_sin(degrees), 0});
}

void looks_web(Mesh *mesh, Transform transform, double radius) {
  Paint silk = paint_glowing(0xffffff, 0.45);
  double thread = 0.012 + 0.006 * radius;
  for (int spoke = 0; spoke < SPOKES; spoke++)
    mesh_rod(mesh, silk, transform.origin, web_point(&transform, spoke, radius), thread);
  for (int turn = 1; turn <= TURNS; turn++) {
    Vec3 points[2 * SPOKES + 1];
    for (int i = 0; i < COUNT_OF(points); i++) // Each thread sags between its spokes.
      points[i] = web_point(&transform, i / 2.0, radius * 0.88 * turn / TURNS * (i % 2 ? 0.86 : 1));
    mesh_cord(mesh, silk, points, COUNT_OF(points), thread, thread);
  }
}

// It sticks from every side, so it is two orbs across each other.
static void build(const Entity *entity, Mesh *mesh) {
  const WebParams *web = entity->params;
  for (int side = -1; side <= 1; side += 2)
    looks_web(
        mesh,
        transform_compose(&entity->transform, transform_rotated(VEC_ZERO, (Vec3){0, 35 * side, 0})),
        web->radius + 0.45);
  mesh_rod(mesh, paint_glowing(0xffffff, 0.45), entity->root.at,
           vec_step(entity->root.at, VEC_UP, web->radius + 1), 0.02);
}

const ClientKind web_client = {.build = build};
