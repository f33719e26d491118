// A crescent on a rod. The mesh hangs on blade_pose, as the server's bodies do.
#include "common/kinds/blade.h"
#include "client/kinds/looks.h"
#include "common/base/trig.h"

enum { EDGE_POINTS = 13 };

// The cutting edge is an arc from tip to tip; `scale` shrinks it toward the rod.
static void crescent(Mesh *mesh, Paint paint, Frame head, double scale, double thickness) {
  Vec3 half = vec_scale(BLADE_SIZE, 0.5);
  Point2 outline[EDGE_POINTS + 1] = {{0, 0.3 * half.y}};
  for (int i = 0; i < EDGE_POINTS; i++) {
    double degrees = 180.0 * i / (EDGE_POINTS - 1);
    outline[i + 1] = (Point2){-half.x * scale * trig_cos(degrees),
                              half.y * (1 - 2 * scale * trig_sin(degrees)) - (1 - scale) * 0.3};
  }
  mesh_slab(mesh, paint, head, outline, COUNT_OF(outline), thickness);
}

static void build(const Entity *entity, Mesh *mesh) {
  Shape axle = shape_cylinder(
      frame_compose(&entity->frame, frame_turned(VEC_ZERO, (Vec3){90, 0, 0})), 0.35, 0.7);
  mesh_shape(mesh, paint_of(MATERIAL_METAL, COLOR_YELLOW), &axle);
}

static void draw(const Entity *entity, const Scenario *now, Stage *stage) {
  Frame head = blade_head_pose(entity, now->state, now->moment);
  Vec3 collar = frame_point(&head, (Vec3){0, 1.7, 0});
  mesh_rod(&stage->solid, paint_of(MATERIAL_METAL, COLOR_BLACK), entity->root.at, collar,
           BLADE_ROD_RADIUS);
  mesh_rod(&stage->solid, paint_with(0xf0c040, PATTERN_STRIPES), collar, head.origin,
           1.6 * BLADE_ROD_RADIUS);
  crescent(&stage->solid, (Paint){.rgb = 0xe8f0f8, .pattern = PATTERN_GLOSSY, .glow = 0.2}, head, 1,
           BLADE_SIZE.z / 3);
  crescent(&stage->solid, paint_of(MATERIAL_METAL, COLOR_RED), head, 0.78, BLADE_SIZE.z);
}

const ClientKind blade_client = {.build = build, .draw = draw};
