#include "common/kinds/ride.h"

static const double TURN_SHARE = 0.04; // It faces along this much of the path, ahead and behind.

static const Field params[] = {
    SIZE_FIELD(1, Zone, 5, 4, 4, "The space that everyone must be in at once."),
    FIELD(2, RideParams, path, .flags = FIELD_YAWED, .sample = "[0, 2, 10], [0, 0, 20]",
          RANGE(-1000, 1000),
          .help = "The points that it flies through after `at`, each measured from `at`."),
    FIELD(3, RideParams, seconds, .initial = {8}, RANGE(0.5, 300), .unit = "seconds",
          .help = "How long the flight takes."),
    FIELD(4, RideParams, on, .flags = FIELD_NAME | FIELD_LISTENS,
          .help = "If given, it takes nobody before this signal."),
    FIELD(5, RideParams, signal, .flags = FIELD_NAME | FIELD_EMITS,
          .help = "A signal to send when it leaves."),
};

static const Field state_fields[] = {
    FIELD(1, RideState, depart_tick, ANY_TICK),
    FIELD(2, RideState, unlocked, .flags = FIELD_KEPT),
};

bool ride_is_open(const Entity *entity, const RideState *state) {
  const RideParams *ride = entity->params;
  return state->unlocked || !ride->on[0];
}

// Point 0 is `at`. Past either end, the end repeats.
static Vec3 waypoint(const Points *path, int index) {
  if (index > path->count)
    index = path->count;
  return index <= 0 ? VEC_ZERO : path->at[index - 1];
}

// A Catmull-Rom spline, with `share` from 0 to 1 over the whole path.
static Vec3 spline(const Points *path, double share) {
  int index = (int)(share * path->count);
  double t = share * path->count - index;
  Vec3 from = waypoint(path, index);
  Vec3 to = waypoint(path, index + 1);
  Vec3 leaving = vec_scale(vec_sub(to, waypoint(path, index - 1)), 0.5);
  Vec3 arriving = vec_scale(vec_sub(waypoint(path, index + 2), from), 0.5);
  Vec3 point = vec_mix(from, to, t * t * (3 - 2 * t));
  return vec_step(vec_step(point, leaving, t * (1 - t) * (1 - t)), arriving, -t * t * (1 - t));
}

Transform ride_pose(const Entity *entity, const RideState *state, Moment moment) {
  const RideParams *ride = entity->params;
  double share =
      state->depart_tick
          ? real_clamp(moment_seconds_since(moment, state->depart_tick) / ride->seconds, 0, 1)
          : 0;
  share = share * share * (3 - 2 * share);
  Vec3 heading = vec_sub(spline(&ride->path, real_min(share + TURN_SHARE, 1)),
                         spline(&ride->path, real_max(share - TURN_SHARE, 0)));
  return transform_compose(&entity->transform,
                           transform_facing(spline(&ride->path, share), vec_flat(heading)));
}

// Seats 0 and 1 take the middle of the bar, and any others its ends.
static Vec3 grip(const Entity *entity, const void *state, Moment moment, int seat) {
  static const double places[] = {-0.5, 0.5, 1.5, -1.5};
  Transform bar = ride_pose(entity, state, moment);
  return transform_point(&bar, (Vec3){places[seat] * RIDE_GRIP_SPACING, -RIDE_GRIP_DROP, 0});
}

static void take_readings(const Entity *entity, const void *state, Moment moment,
                          Readings *readings) {
  readings_add_number(readings, "departed", ((const RideState *)state)->depart_tick > 0);
  readings_add_place(readings, "pos", ride_pose(entity, state, moment).origin);
}

static bool check(const Entity *entity, Error *error) {
  return ((const RideParams *)entity->params)->path.count > 0 ||
         error_set(error, "path: is missing; a ride takes a list of 1 to %d [x, y, z]", POINTS_MAX);
}

const Kind ride_kind = {
    .category = CATEGORY_MOVING,
    .help = "A coat hanger that waits for every player, frees them from webs, and flies them along "
            "a path. It lets go at the end. `at` is the middle of its bar.",
    .params = FIELD_TABLE(RideParams, params),
    .state = FIELD_TABLE(RideState, state_fields),
    .check = check,
    .reach = zone_reach,
    .grip = grip,
    .read = take_readings,
};
