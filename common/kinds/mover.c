#include "common/kinds/mover.h"

#include "common/base/trig.h"
#include "common/kinds/palette.h"
#include "common/kinds/polyline.h"

enum { CLOCK_PER_TICK = 2, CLOCK_PER_SECOND = CLOCK_PER_TICK * TICKS_PER_SECOND };

// The share of each leg's time that a mover spends speeding up, and again slowing down.
static const double RAMP_SHARE = 0.15;

static const char *const shapes_named[] = {"box", "cylinder", "hook", "cross", NULL};
static const char *const travels[] = {"back_and_forth", "loop", "one_way", "returns", NULL};
static const char *const axes[] = {"y", "x", "z", NULL};

static const Field params[] = {
    POWER_FIELDS(MoverParams),
    FIELD_AS(4, "reverse", MoverParams, reversed_by, .flags = FIELD_NAME | FIELD_LISTENS,
             .help = "A signal that makes it go the other way."),
    FIELD(
        5, MoverParams, shape, .choices = shapes_named,
        .help =
            "A `cylinder` is upright, and as wide as the size's x. A `hook` is a V in the x-y "
            "plane, as thick as the size's z: a rope along z settles in it, and a character cannot "
            "be pulled through. A `cross` is the box, and another a quarter turn about y."),
    FIELD(6, MoverParams, size, .flags = FIELD_EXTENT, .initial = {4, 0.4, 4}, RANGE(0.05, 100),
          .unit = "units", .help = "Its whole extent."),
    FIELD(7, MoverParams, rotate, .flags = FIELD_TILT, ANY_ANGLE,
          .help = "Turns its shape about x, then y, then z; `yaw` comes after."),
    FIELD(8, MoverParams, path, RANGE(-500, 500), .sample = "[[0, 4, 0]]",
          .help = "Offsets from `at` that it goes to in turn, along the world's axes."),
    FIELD(9, MoverParams, period, .initial = {8}, RANGE(0.2, 3600), .unit = "seconds",
          .help = "The time to go along its path and back."),
    FIELD(10, MoverParams, phase, ANY_ANGLE,
          .help = "Where in its period, and in its turn, it is at tick 0."),
    FIELD(11, MoverParams, travel, .choices = travels,
          .help = "A `loop` goes from the path's end straight to `at`. `one_way` stops at the end. "
                  "`returns` does too, and goes back to `at` whenever it is not running."),
    FIELD(12, MoverParams, spin, RANGE(-720, 720), .unit = "degrees/s",
          .help = "How fast it turns."),
    FIELD(13, MoverParams, axis, .choices = axes, .help = "Of its spin; `yaw` turns this too."),
    FIELD(14, MoverParams, offset, RANGE(-100, 100), .unit = "units",
          .help = "From its axis to the centre of its shape, as on an arm."),
    FIELD(15, MoverParams, material, .initial = {MATERIAL_METAL}, ANY_MATERIAL,
          .help = "What it is made of."),
    FIELD(16, MoverParams, color, .initial = {COLOR_ORANGE}, ANY_COLOR, .help = "Its colour."),
};

static const Field state_fields[] = {
    POWER_STATE_FIELDS(MoverState),
    FIELD(5, MoverState, reversed, .flags = FIELD_KEPT),
    FIELD(6, MoverState, slowed, .flags = FIELD_KEPT),
    FIELD(7, MoverState, clock, RANGE(-4.0 * TICK_MAX, 4.0 * TICK_MAX), .flags = FIELD_KEPT),
    FIELD(8, MoverState, rate_before, RANGE(-CLOCK_PER_TICK, CLOCK_PER_TICK), .flags = FIELD_KEPT),
};

// How far its clock goes in each tick from `power.since` on.
static int32_t rate_of(const Entity *entity, const MoverState *state) {
  const MoverParams *mover = entity->params;
  int32_t rate = (state->slowed ? 1 : CLOCK_PER_TICK) * (state->reversed ? -1 : 1);
  if (power_is_on(entity, state, (Moment){state->power.since, 0}))
    return rate;
  return mover->travel == TRAVEL_RETURNS ? -rate : 0;
}

static bool stops_at_end(const MoverParams *mover) {
  return mover->travel == TRAVEL_ONE_WAY || mover->travel == TRAVEL_RETURNS;
}

static double within_stops(const MoverParams *mover, double clock) {
  return stops_at_end(mover)
             ? real_clamp(clock, 0, real_round(mover->period * CLOCK_PER_SECOND / 2))
             : clock;
}

// The clock at a moment, before within_stops holds it to the path's ends.
static double clock_at(const Entity *entity, const MoverState *state, Moment moment) {
  double ticks = (double)(moment.tick - state->power.since) + moment.fraction;
  if (ticks < 0)
    return (double)state->clock + ticks * state->rate_before;
  return within_stops(entity->params, (double)state->clock) + ticks * rate_of(entity, state);
}

void mover_schedule(const Entity *entity, MoverState *state, int64_t tick) {
  if (state->power.since > tick)
    return;
  int64_t clock = (int64_t)clock_at(entity, state, (Moment){tick + POWER_DELAY_TICKS, 0});
  state->rate_before = rate_of(entity, state);
  state->clock = clock;
  power_schedule(entity, &state->power, tick);
}

// From 0 up to 1, however many periods `value` holds. fmod is exact, so years of ticks lose
// nothing.
static double share_of_period(double value, double period, double phase_degrees) {
  double share = fmod(value, period) / period + phase_degrees / 360;
  return share - floor(share);
}

// The share of a leg that is covered in this share of its time, with a trapezoidal speed profile.
static double eased(double share) {
  double from_end = real_min(share, 1 - share);
  double done =
      (from_end < RAMP_SHARE ? from_end * from_end / (2 * RAMP_SHARE) : from_end - RAMP_SHARE / 2) /
      (1 - RAMP_SHARE);
  return share < 0.5 ? done : 1 - done;
}

static double cycle_share(const MoverParams *mover, double clock) {
  if (stops_at_end(mover))
    return clock / within_stops(mover, INFINITY) / 2;
  return share_of_period(clock, mover->period * CLOCK_PER_SECOND, mover->phase);
}

static Vec3 path_offset(const MoverParams *mover, double clock) {
  if (mover->path.count == 0)
    return VEC_ZERO;
  bool loops = mover->travel == TRAVEL_LOOP;
  double share = cycle_share(mover, clock);
  double along = loops ? share : eased(2 * real_min(share, 1 - share));
  return polyline_point(&mover->path, along * polyline_length(&mover->path, loops));
}

static double spin_degrees(const MoverParams *mover, double clock) {
  return mover->spin == 0
             ? 0
             : 360 * share_of_period(clock * mover->spin, 360.0 * CLOCK_PER_SECOND, mover->phase);
}

static Vec3 axis_of(const MoverParams *mover) {
  return (Vec3){mover->axis == MOVER_AXIS_X, mover->axis == MOVER_AXIS_Y,
                mover->axis == MOVER_AXIS_Z};
}

static Transform shape_frame(const MoverParams *mover) {
  return vec_equal(mover->rotate, VEC_ZERO) ? transform_at(mover->offset)
                                            : transform_rotated(mover->offset, mover->rotate);
}

Transform mover_pose(const Entity *entity, const MoverState *state, Moment moment) {
  const MoverParams *mover = entity->params;
  double clock = within_stops(mover, clock_at(entity, state, moment));
  Transform hub = entity->transform;
  hub.origin = vec_add(hub.origin, path_offset(mover, clock));
  if (mover->spin != 0)
    hub = transform_compose(
        &hub, transform_rotated(VEC_ZERO, vec_scale(axis_of(mover), spin_degrees(mover, clock))));
  return transform_compose(&hub, shape_frame(mover));
}

// One arm of a hook. It runs on past the point of the V, so that the two leave no notch below it.
static Shape hook_arm(const Transform *pose, Vec3 size, double side) {
  Vec3 point = {0, -size.y / 2, 0};
  Vec3 tip = {side * size.x / 2, size.y / 2, 0};
  Vec3 along = vec_unit(vec_sub(tip, point));
  point = vec_step(point, along, -size.z / 2);
  Transform arm = {vec_mix(point, tip, 0.5), {along.y, -along.x, 0}, along, {0, 0, 1}};
  return shape_box(transform_compose(pose, arm), (Vec3){size.z, vec_distance(point, tip), size.z});
}

static void add_shapes(const MoverParams *mover, Transform pose, Shapes *shapes) {
  Vec3 size = mover->size;
  if (mover->shape == MOVER_CYLINDER) {
    shapes_add(shapes, shape_cylinder(pose, size.x / 2, size.y));
  } else if (mover->shape == MOVER_HOOK) {
    shapes_add(shapes, hook_arm(&pose, size, -1));
    shapes_add(shapes, hook_arm(&pose, size, 1));
  } else {
    shapes_add(shapes, shape_box(pose, size));
    if (mover->shape == MOVER_CROSS)
      shapes_add(shapes, shape_box(pose, (Vec3){size.z, size.y, size.x}));
  }
  for (int i = 0; i < shapes->count; i++)
    shapes->at[i].flags = SHAPE_WRAPPED;
}

static void outline(const Entity *entity, const void *state, Moment moment, Shapes *shapes) {
  add_shapes(entity->params, mover_pose(entity, state, moment), shapes);
}

// The cylinder that it sweeps as it spins: how far it reaches from its axis, and along it.
typedef struct Swept {
  double radius, half_height;
} Swept;

static Swept swept_by(const MoverParams *mover) {
  Shapes shapes = {0};
  add_shapes(mover, shape_frame(mover), &shapes);
  Vec3 axis = axis_of(mover);
  Swept swept = {0};
  for (const Shape *shape = shapes.at; shape < shapes.at + shapes.count; shape++)
    for (int corner = 0; corner < 16; corner++) {
      Vec3 half = shape->half;
      Vec3 local = {corner & 1 ? half.x : -half.x, corner & 8 ? half.y : -half.y,
                    corner & 2 ? half.z : -half.z};
      if (shape->form == SHAPE_CYLINDER) // An octagon that holds its rim.
        local = (Vec3){1.083 * half.x * trig_cos(45.0 * corner), local.y,
                       1.083 * half.x * trig_sin(45.0 * corner)};
      Vec3 point = transform_point(&shape->transform, local);
      swept.radius = real_max(swept.radius, vec_length(vec_in_plane(point, axis)));
      swept.half_height = real_max(swept.half_height, fabs(vec_dot(point, axis)));
    }
  return swept;
}

static Bounds reach(const Entity *entity) {
  const MoverParams *mover = entity->params;
  Shapes shapes = {0};
  if (mover->spin == 0) {
    add_shapes(mover, transform_compose(&entity->transform, shape_frame(mover)), &shapes);
  } else {
    Swept swept = swept_by(mover);
    Vec3 half = vec_step((Vec3){swept.radius, swept.radius, swept.radius}, axis_of(mover),
                         swept.half_height - swept.radius);
    shapes_add(&shapes, shape_box(entity->transform, vec_scale(half, 2)));
  }
  Bounds own = bounds_join(shape_bounds(&shapes.at[0]), shape_bounds(&shapes.at[shapes.count - 1]));
  Bounds path = polyline_bounds(&mover->path);
  return (Bounds){vec_add(own.low, path.low), vec_add(own.high, path.high)};
}

static bool check(const Entity *entity, Error *error) {
  const MoverParams *mover = entity->params;
  bool loops = mover->travel == TRAVEL_LOOP;
  double length = polyline_length(&mover->path, loops);
  if (length == 0 && mover->spin == 0)
    return error_set(
        error,
        "path: %s has an empty path; give it 1 to %d offsets that lead away from `at`, or a `spin`",
        ENTITY_TITLE(entity), POINTS_MAX);

  double travel_speed = (loops ? length : 2 * length / (1 - RAMP_SHARE)) / mover->period;
  double spin_speed = fabs(mover->spin) * RADIANS_PER_DEGREE * swept_by(mover).radius;
  if (travel_speed + spin_speed > MOVER_MAX_SPEED)
    return error_set(
        error,
        "%s: %s is too fast: its fastest point would go %.1f units a second, and the limit is %g",
        spin_speed > travel_speed ? "spin" : "period", ENTITY_TITLE(entity),
        travel_speed + spin_speed, MOVER_MAX_SPEED);
  return true;
}

static void take_readings(const Entity *entity, const void *state, Moment moment,
                          Readings *readings) {
  const MoverParams *mover = entity->params;
  double clock = within_stops(mover, clock_at(entity, state, moment));
  readings_add_number(readings, "phase", 360 * cycle_share(mover, clock));
  readings_add_number(readings, "angle", spin_degrees(mover, clock));
  readings_add_place(readings, "at", mover_pose(entity, state, moment).origin);
  power_read(entity, state, moment, readings);
}

const Kind mover_kind = {
    .category = CATEGORY_MOVING,
    .hotbar_slot = 3,
    .help =
        "A solid that follows a path, spins, or both. It carries riders, and the rope wraps it.",
    .params = FIELD_TABLE(MoverParams, params),
    .state = FIELD_TABLE(MoverState, state_fields),
    .most = MOVERS_MAX,
    .needs = kind_needs_rope_tools,
    .check = check,
    .outline = outline,
    .reach = reach,
    .read = take_readings,
};
