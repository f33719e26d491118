#include "common/kinds/fan.h"

static const Field params[] = {
    POWER_FIELDS(FanParams),
    FIELD(4, FanParams, size, .flags = FIELD_EXTENT, .initial = {3, 3, 10}, RANGE(0.5, 100),
          .unit = "units",
          .help = "The wind's width, height and length. Solids give no shelter from it."),
    FIELD(5, FanParams, rotate, .flags = FIELD_TILT, ANY_ANGLE,
          .help =
              "Turns about x, then y, then z; `yaw` comes after. [-90, 0, 0] blows straight up."),
    FIELD(6, FanParams, speed, .initial = {8}, RANGE(0.5, 30), .unit = "units/s",
          .help = "Of the wind. The moth takes on all of it, the spider 35%, the slime 25% and the "
                  "pill bug 10%."),
};

Shape fan_wind(const Entity *entity) {
  const FanParams *fan = entity->params;
  Transform hub = transform_compose(&entity->transform, transform_rotated(VEC_ZERO, fan->rotate));
  Shape wind = shape_box(transform_shifted(&hub, (Vec3){0, 0, fan->size.z / 2}), fan->size);
  wind.flags = SHAPE_WIND;
  wind.boost = fan->speed;
  return wind;
}

static void outline(const Entity *entity, const void *state, Moment moment, Shapes *shapes) {
  if (power_is_on(entity, state, moment))
    shapes_add(shapes, fan_wind(entity));
}

static Bounds reach(const Entity *entity) {
  Shape wind = fan_wind(entity);
  return shape_bounds(&wind);
}

const Kind fan_kind = {
    .category = CATEGORY_MOVING,
    .help = "Blows toward its +z, on characters who are not braced and on marbles. `at` is its "
            "hub. It is not solid, so set it against a wall or a floor.",
    .params = FIELD_TABLE(FanParams, params),
    .state = FIELD_TABLE(MachineState, machine_state_fields),
    .needs = kind_needs_rope_tools,
    .outline = outline,
    .reach = reach,
    .read = power_read,
};
