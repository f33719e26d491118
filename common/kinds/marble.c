#include "common/kinds/marble.h"

#include "common/kinds/palette.h"

static const Field params[] = {
    FIELD_AS(1, "radius", MarbleParams, body.radius, .flags = FIELD_EXTENT, .initial = {0.5},
             RANGE(0.1, 5), .unit = "units", .help = "Half its width."),
    FIELD_AS(2, "weight", MarbleParams, body.weight, .initial = {0.25}, RANGE(0.01, 10),
             .help = "On a plate, and against other marbles. The spider weighs 1."),
    FIELD(3, MarbleParams, color, .initial = {COLOR_GREEN}, ANY_COLOR, .help = "Its colour."),
};

static const Field state_fields[] = {
    BODY_STATE_FIELDS(MarbleState),
    FIELD(3, MarbleState, velocity, RANGE(-1000, 1000), .flags = FIELD_SERVER_ONLY),
    FIELD(4, MarbleState, spin, RANGE(-10000, 10000), .flags = FIELD_SERVER_ONLY),
    FIELD(5, MarbleState, still_ticks, RANGE(0, MARBLE_SLEEP_TICKS), .flags = FIELD_SERVER_ONLY),
    FIELD(6, MarbleState, supports, RANGE(0, INT32_MAX), .flags = FIELD_SERVER_ONLY),
    FIELD(7, MarbleState, still_offset, BODY_OFFSET, .flags = FIELD_SERVER_ONLY),
};

static void take_readings(const Entity *entity, const void *state, Moment moment,
                          Readings *readings) {
  (void)entity;
  (void)moment;
  readings_add_number(readings, "asleep", ((const Body *)state)->asleep);
}

const Kind marble_kind = {
    .category = CATEGORY_MOVING,
    .help = "A free ball. Characters, movers, wind, other marbles and a tight rope push it. If it "
            "is lost, it comes back to `at`.",
    .params = FIELD_TABLE(MarbleParams, params),
    .state = FIELD_TABLE(MarbleState, state_fields),
    .body = BODY_ROLLING,
    .needs = kind_needs_rope_tools,
    .read = take_readings,
};
