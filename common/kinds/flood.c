#include "common/kinds/flood.h"

static const Field params[] = {
    ZONE_FIELD(8, 1, 8),
    FIELD(2, FloodParams, speed, .initial = {0.5}, RANGE(0.01, 10), .unit = "units/s",
          .help = "How fast its top rises."),
    FIELD(3, FloodParams, rise, .initial = {20}, RANGE(0.1, 2000), .unit = "units",
          .help = "How far."),
    FIELD(4, FloodParams, on, .flags = FIELD_NAME | FIELD_LISTENS,
          .help = "The signal that starts it. After a death it has drained, and waits again."),
};

static const Field state_fields[] = {FIELD(1, FloodState, start_tick, ANY_TICK)};

static Shape risen_by(const Entity *entity, double height) {
  Shape pool = zone_shape(entity);
  pool.transform.origin.y += height / 2;
  pool.half.y += height / 2;
  return pool;
}

Shape flood_shape(const Entity *entity, const FloodState *state, Moment moment) {
  const FloodParams *flood = entity->params;
  double seconds = state->start_tick ? moment_seconds_since(moment, state->start_tick) : 0;
  return risen_by(entity, real_clamp(seconds * flood->speed, 0, flood->rise));
}

static Bounds reach(const Entity *entity) {
  Shape full = risen_by(entity, ((const FloodParams *)entity->params)->rise);
  return shape_bounds(&full);
}

static void take_readings(const Entity *entity, const void *state, Moment moment,
                          Readings *readings) {
  Shape pool = flood_shape(entity, state, moment);
  readings_add_number(readings, "top", pool.transform.origin.y + pool.half.y);
}

const Kind flood_kind = {
    .category = CATEGORY_TRAPS,
    .help = "Lava that rises once a signal is sent.",
    .params = FIELD_TABLE(FloodParams, params),
    .state = FIELD_TABLE(FloodState, state_fields),
    .needs = kind_needs_rope_tools,
    .reach = reach,
    .read = take_readings,
};
