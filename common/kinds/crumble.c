#include "common/kinds/crumble.h"

static const Field params[] = {
    SIZE_FIELD(1, Zone, 2.5, 0.4, 2.5, "Its whole extent."),
    FIELD(2, CrumbleParams, hold_time, .initial = {0.8}, RANGE(0.3, 30), .unit = "seconds",
          .help = "From the first step on it until it gives way."),
    FIELD(3, CrumbleParams, gone_time, .initial = {3}, RANGE(0.5, 3600), .unit = "seconds",
          .help = "From then until it is back."),
};

static const Field state_fields[] = {FIELD(1, CrumbleState, step_tick, ANY_TICK)};

double crumble_seconds_gone(const Entity *entity, const CrumbleState *state, Moment moment) {
  const CrumbleParams *crumble = entity->params;
  double seconds = moment_seconds_since(moment, state->step_tick) - crumble->hold_time;
  return state->step_tick && seconds < crumble->gone_time ? seconds : INFINITY;
}

static bool is_there(const Entity *entity, const void *state, Moment moment) {
  double seconds = crumble_seconds_gone(entity, state, moment);
  return seconds < 0 || seconds == INFINITY;
}

static void outline(const Entity *entity, const void *state, Moment moment, Shapes *shapes) {
  Shape slab = zone_shape(entity);
  slab.flags = SHAPE_WRAPPED;
  if (is_there(entity, state, moment))
    shapes_add(shapes, slab);
}

static Bounds reach(const Entity *entity) {
  return bounds_grow(zone_reach(entity), 0.1);
}

static void take_readings(const Entity *entity, const void *state, Moment moment,
                          Readings *readings) {
  readings_add_number(readings, "whole", crumble_seconds_gone(entity, state, moment) == INFINITY);
  readings_add_number(readings, "solid", is_there(entity, state, moment));
}

const Kind crumble_kind = {
    .category = CATEGORY_MOVING,
    .help = "A floor that gives way soon after it is stood on, and comes back.",
    .params = FIELD_TABLE(CrumbleParams, params),
    .state = FIELD_TABLE(CrumbleState, state_fields),
    .needs = kind_needs_rope_tools,
    .outline = outline,
    .reach = reach,
    .read = take_readings,
};
