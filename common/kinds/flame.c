#include "common/kinds/flame.h"

#include "common/kinds/cycle.h"

static const Field params[] = {
    POWER_FIELDS(FlameParams),
    FIELD(4, FlameParams, radius, .flags = FIELD_EXTENT, .initial = {0.7}, RANGE(0.1, 10),
          .unit = "units", .help = "Half its width."),
    FIELD(5, FlameParams, height, .flags = FIELD_EXTENT, .initial = {2}, RANGE(0.2, 30),
          .unit = "units", .help = "From its base."),
    FIELD(6, FlameParams, period, .initial = {4}, RANGE(0.5, 3600), .unit = "seconds",
          .help = "Of its pulse."),
    FIELD(7, FlameParams, duty, .initial = {1}, RANGE(0.05, 1),
          .help = "The share of each period for which it burns; 1 is steady."),
    FIELD(8, FlameParams, phase, ANY_ANGLE, .help = "Where in its period it is at tick 0."),
    FIELD(9, FlameParams, damage, .initial = {25}, RANGE(0, 100), .help = "For each touch."),
    FIELD(10, FlameParams, burn_time, .initial = {1.5}, RANGE(0.5, 30), .unit = "seconds",
          .help = "How long a rope smokes in it before it burns through."),
};

static const Field state_fields[] = {
    POWER_STATE_FIELDS(FlameState),
    FIELD(5, FlameState, slowed, .flags = FIELD_KEPT),
    FIELD(6, FlameState, out_until, ANY_TICK),
    FIELD(7, FlameState, heat, RANGE(0, 10000)),
    FIELD(8, FlameState, rope_tick, ANY_TICK),
    FIELD(9, FlameState, rope_at, RANGE(-2 * WORLD_EXTENT, 2 * WORLD_EXTENT)),
};

Shape flame_shape(const Entity *entity) {
  const FlameParams *flame = entity->params;
  return shape_cylinder(transform_shifted(&entity->transform, (Vec3){0, flame->height / 2, 0}),
                        flame->radius, flame->height);
}

static double phase_degrees(const Entity *entity, const FlameState *state, Moment moment) {
  const FlameParams *flame = entity->params;
  return cycle_degrees(&(Cycle){.period = flame->period, .phase = flame->phase, .running = true},
                       &(CycleState){.slowed = state->slowed}, moment);
}

bool flame_is_lit(const Entity *entity, const FlameState *state, Moment moment) {
  const FlameParams *flame = entity->params;
  return power_is_on(entity, state, moment) && moment.tick >= state->out_until &&
         phase_degrees(entity, state, moment) <= 360 * flame->duty;
}

static Bounds reach(const Entity *entity) {
  Shape shape = flame_shape(entity);
  return shape_bounds(&shape);
}

static void take_readings(const Entity *entity, const void *state, Moment moment,
                          Readings *readings) {
  readings_add_number(readings, "lit", flame_is_lit(entity, state, moment));
  readings_add_number(readings, "phase", phase_degrees(entity, state, moment));
}

const Kind flame_kind = {
    .category = CATEGORY_TRAPS,
    .help = "Fire that hurts, and burns through a rope that stays in it, which sends the team to "
            "its checkpoint. A gust blows it out for 4 seconds. `at` is its base.",
    .params = FIELD_TABLE(FlameParams, params),
    .state = FIELD_TABLE(FlameState, state_fields),
    .needs = kind_needs_rope_tools,
    .reach = reach,
    .read = take_readings,
};
