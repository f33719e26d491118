#include "common/kinds/ball.h"

static const double LONGEST_GUESS_SECONDS = 0.2;

static const Field params[] = {
    FIELD(1, BallParams, radius, .flags = FIELD_EXTENT, .initial = {1}, RANGE(0.2, 10),
          .unit = "units", .help = "Half its width."),
    FIELD(2, BallParams, velocity, .initial = {0, 0, 20}, RANGE(-60, 60), .unit = "units/s",
          .help = "How it is sent off; `yaw` turns this too."),
    FIELD(3, BallParams, on, .flags = FIELD_NAME | FIELD_LISTENS,
          .help = "The signal that sends it off."),
    FIELD(4, BallParams, patience, .initial = {5}, RANGE(0.5, 60), .unit = "seconds",
          .help = "If it has broken nothing by then, it is put back."),
};

static const Field state_fields[] = {
    FIELD(1, BallState, start_tick, ANY_TICK),
    FIELD(2, BallState, tick, ANY_TICK),
    FIELD(3, BallState, offset, RANGE(-2 * BALL_RANGE, 2 * BALL_RANGE)),
    FIELD(4, BallState, velocity, RANGE(-1000, 1000)),
    FIELD(5, BallState, spin, RANGE(-10000, 10000)),
    FIELD(6, BallState, spent, .flags = FIELD_KEPT),
};

Vec3 ball_position(const Entity *entity, const BallState *state, Moment moment) {
  double seconds = real_clamp(moment_seconds_since(moment, state->tick), -LONGEST_GUESS_SECONDS,
                              LONGEST_GUESS_SECONDS);
  return vec_step(vec_add(entity->root.at, state->offset), state->velocity, seconds);
}

// At home it is terrain: it can be stood on, and the rope wraps it.
static void solids(const Entity *entity, Shapes *shapes) {
  const BallParams *ball = entity->params;
  Shape shape = shape_sphere(entity->root.at, ball->radius);
  shape.flags = SHAPE_SWITCHED;
  shapes_add(shapes, shape);
}

static bool present(const void *state, int piece) {
  (void)piece;
  const BallState *ball = state;
  return !ball->start_tick && !ball->spent;
}

static Bounds reach(const Entity *entity) {
  return bounds_around(entity->root.at, BALL_RANGE);
}

static void take_readings(const Entity *entity, const void *state, Moment moment,
                          Readings *readings) {
  readings_add_number(readings, "home", present(state, 0));
  readings_add_place(readings, "pos", ball_position(entity, state, moment));
}

const Kind ball_kind = {
    .category = CATEGORY_MOVING,
    .awaits_signal = true,
    .may_need_repeat = true,
    .help = "A baseball that lies still until a signal sends it off as a rigid body.",
    .params = FIELD_TABLE(BallParams, params),
    .state = FIELD_TABLE(BallState, state_fields),
    .solids = solids,
    .present = present,
    .reach = reach,
    .read = take_readings,
};
