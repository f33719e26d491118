#include "common/kinds/blade.h"

#include "common/base/trig.h"

static const Field params[] = {
    CYCLE_FIELDS(BladeParams, 2),
    FIELD(5, BladeParams, length, .flags = FIELD_EXTENT, .initial = {6}, RANGE(1, 40),
          .unit = "units", .help = "From the pivot to the blade's middle."),
    FIELD(6, BladeParams, amplitude, .initial = {30}, RANGE(0, 180), .unit = "degrees",
          .help = "How far it swings to each side."),
    FIELD(7, BladeParams, damage, .initial = {40}, RANGE(0, 1000),
          .help = "Health lost in one pass, out of 100."),
};

static double angle(const Entity *entity, const CycleState *state, Moment moment) {
  const BladeParams *blade = entity->params;
  return blade->amplitude * trig_cos(cycle_degrees(&blade->cycle, state, moment));
}

// The frame that swings: its origin is the pivot, and the rod runs down its -y.
static Transform blade_pose(const Entity *entity, const CycleState *state, Moment moment) {
  return transform_compose(&entity->transform,
                           transform_rotated(VEC_ZERO, (Vec3){0, 0, angle(entity, state, moment)}));
}

Transform blade_head_pose(const Entity *entity, const CycleState *state, Moment moment) {
  const BladeParams *blade = entity->params;
  Transform pivot = blade_pose(entity, state, moment);
  return transform_shifted(&pivot, (Vec3){0, -blade->length, 0});
}

// The rod, which characters bump into.
static void outline(const Entity *entity, const void *state, Moment moment, Shapes *shapes) {
  const BladeParams *blade = entity->params;
  double length = blade->length - BLADE_SIZE.y / 2;
  Transform pivot = blade_pose(entity, state, moment);
  shapes_add(shapes, shape_cylinder(transform_shifted(&pivot, (Vec3){0, -length / 2, 0}),
                                    BLADE_ROD_RADIUS, length));
}

// The circle that it could sweep, as a thin slab.
static Bounds reach(const Entity *entity) {
  const BladeParams *blade = entity->params;
  double across = 2 * blade->length + BLADE_SIZE.x + BLADE_SIZE.y;
  Shape slab = shape_box(entity->transform, (Vec3){across, across, 4 * BLADE_ROD_RADIUS});
  return shape_bounds(&slab);
}

static void take_readings(const Entity *entity, const void *state, Moment moment,
                          Readings *readings) {
  const BladeParams *blade = entity->params;
  readings_add_number(readings, "angle", angle(entity, state, moment));
  readings_add_number(readings, "cycle", cycle_degrees(&blade->cycle, state, moment));
}

const Kind blade_kind = {
    .category = CATEGORY_TRAPS,
    .hotbar_slot = 6,
    .help = "A swinging blade. `at` is its pivot. At yaw 0 it swings in the x-y plane, and its "
            "angle toward +x is amplitude · cos(360° · t / period + phase).",
    .params = FIELD_TABLE(BladeParams, params),
    .state = FIELD_TABLE(CycleState, cycle_state_fields),
    .outline = outline,
    .reach = reach,
    .read = take_readings,
};
