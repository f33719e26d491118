// A rubber belt, with arrows that run along it at its speed.
#include "common/kinds/conveyor.h"

#include "client/kinds/client_kind.h"

enum { MOST_ARROWS = 40, MOTOR_BEAT_TICKS = 24 };

static const double ARROW_SPACING = 1.2;

static void build(const Entity *entity, Mesh *mesh) {
  Shape belt = conveyor_shape(entity);
  mesh_shape(mesh, paint_with(0x38343c, MATERIAL_CLOTH), &belt);
  for (int side = -1; side <= 1; side += 2)
    mesh_box(mesh, paint_of(MATERIAL_METAL, COLOR_GREY),
             transform_shifted(&belt.transform, (Vec3){side * belt.half.x, 0, 0}),
             (Vec3){0.08, 2 * belt.half.y + 0.02, 2 * belt.half.z});
}

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  Shape belt = conveyor_shape(entity);
  double speed = ((const ConveyorParams *)entity->params)->speed;
  bool is_on = power_is_on(entity, now->state, now->moment);
  double width = 0.7 * belt.half.x;
  double depth = copysign(real_min(0.3, belt.half.z / 2), speed);
  double run = 2 * (belt.half.z - fabs(depth));
  int arrows = (int)real_clamp(run / ARROW_SPACING, 1, MOST_ARROWS);
  double moved = is_on * moment_seconds_since(now->moment, 0) * speed / run;
  for (int i = 0; i < arrows; i++) {
    double share = moved + (double)i / arrows;
    double z = run * (share - floor(share) - 0.5);
    for (int side = -1; side <= 1; side += 2)
      mesh_rod(&draw_list->solid, paint_glowing(is_on ? 0xf0c040 : 0x807050, 0.3),
               transform_point(&belt.transform, (Vec3){0, belt.half.y, z + depth}),
               transform_point(&belt.transform, (Vec3){side * width, belt.half.y, z - depth}),
               0.04);
  }
}

static void listen(const Entity *entity, const DrawContext *now, Moment before, Cues *cues) {
  if (power_is_on(entity, now->state, now->moment) &&
      beat_is_due(entity, now, before, MOTOR_BEAT_TICKS))
    cues_add(cues, (Cue){.sound = SOUND_MOTOR, .pitch = 7, .at = entity->root.at});
}

const ClientKind conveyor_client = {.build = build, .draw = draw, .listen = listen};
