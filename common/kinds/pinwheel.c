#include "common/kinds/pinwheel.h"

static const Field params[] = {
    SENDS_FIELD(1, PinwheelParams, signal, "A signal that is on while it spins."),
    FIELD(2, PinwheelParams, seconds, .initial = {4}, RANGE(0.5, 600), .unit = "seconds",
          .help = "How long a gust keeps it spinning."),
};

static const Field state_fields[] = {FIELD(1, PinwheelState, stop_tick, ANY_TICK)};

static Bounds reach(const Entity *entity) {
  return bounds_around(entity->root.at, PINWHEEL_RADIUS);
}

static void take_readings(const Entity *entity, const void *state, Moment moment,
                          Readings *readings) {
  (void)entity;
  (void)moment;
  readings_add_number(readings, "on", ((const PinwheelState *)state)->stop_tick != 0);
}

const Kind pinwheel_kind = {
    .category = CATEGORY_SIGNALS,
    .help = "The moth's gust spins it, which holds a signal on for a while. `at` is its hub.",
    .params = FIELD_TABLE(PinwheelParams, params),
    .state = FIELD_TABLE(PinwheelState, state_fields),
    .needs = kind_needs_rope_tools,
    .reach = reach,
    .read = take_readings,
};
