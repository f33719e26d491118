#include "common/kinds/conveyor.h"

static const Field params[] = {
    POWER_FIELDS(ConveyorParams),
    FIELD(4, ConveyorParams, size, .flags = FIELD_EXTENT, .initial = {3, 0.4, 8}, RANGE(0.1, 200),
          .unit = "units", .help = "Its whole extent."),
    FIELD(5, ConveyorParams, rotate, .flags = FIELD_TILT, ANY_ANGLE,
          .help = "Turns about x, then y, then z; `yaw` comes after."),
    FIELD(6, ConveyorParams, speed, .initial = {3}, RANGE(-15, 15), .unit = "units/s",
          .help = "Toward its +z."),
};

Shape conveyor_shape(const Entity *entity) {
  const ConveyorParams *conveyor = entity->params;
  Shape belt = shape_box(
      transform_compose(&entity->transform, transform_rotated(VEC_ZERO, conveyor->rotate)),
      conveyor->size);
  belt.flags = SHAPE_WRAPPED | SHAPE_BELT;
  return belt;
}

static void outline(const Entity *entity, const void *state, Moment moment, Shapes *shapes) {
  Shape belt = conveyor_shape(entity);
  belt.boost =
      power_is_on(entity, state, moment) ? ((const ConveyorParams *)entity->params)->speed : 0;
  shapes_add(shapes, belt);
}

static Bounds reach(const Entity *entity) {
  Shape belt = conveyor_shape(entity);
  return shape_bounds(&belt);
}

const Kind conveyor_kind = {
    .category = CATEGORY_MOVING,
    .help = "A solid whose top carries characters and marbles along.",
    .params = FIELD_TABLE(ConveyorParams, params),
    .state = FIELD_TABLE(MachineState, machine_state_fields),
    .needs = kind_needs_rope_tools,
    .outline = outline,
    .reach = reach,
    .read = power_read,
};
