#include "common/kinds/roach.h"

#include "common/kinds/polyline.h"

static const char *const weaknesses[] = {"rope", "launch", "slam", "web", "gust", NULL};

static const Field params[] = {
    FIELD_AS(1, "radius", RoachParams, body.radius, .flags = FIELD_EXTENT, .initial = {0.4},
             RANGE(0.2, 3), .unit = "units",
             .help = "From its centre to the ground, and to whoever it shoves."),
    FIELD_AS(2, "weight", RoachParams, body.weight, .initial = {1}, RANGE(0.01, 10),
             .help = "On a plate. The spider weighs 1."),
    FIELD(3, RoachParams, path, RANGE(-100, 100), .sample = "[[0, 0, 6]]",
          .help = "Offsets from `at` that it walks to and back from, along the world's axes. It "
                  "keeps to them exactly, whatever is in the way."),
    FIELD(4, RoachParams, speed, .initial = {3}, RANGE(0.2, 12), .unit = "units/s",
          .help = "On patrol."),
    FIELD(5, RoachParams, sight, RANGE(0, 40), .unit = "units",
          .help = "If given, it chases anyone that it sees within this range, until it is twice as "
                  "far from its path. Walls and ledges stop it."),
    FIELD(6, RoachParams, chase_speed, .initial = {4.5}, RANGE(0.2, 12), .unit = "units/s",
          .help = "In a chase."),
    FIELD(7, RoachParams, damage, RANGE(0, 100), .help = "With 0, it only shoves."),
    FIELD(8, RoachParams, shove, .initial = {8}, RANGE(0, 30), .unit = "units/s",
          .help = "How hard it throws whoever it touches."),
    FIELD(9, RoachParams, down_time, .initial = {5}, RANGE(0, 3600), .unit = "seconds",
          .help = "How long it lies on its back; 0 is for good."),
    SENDS_FIELD(10, RoachParams, signal, "A signal that is on while it is down."),
    FIELD(11, RoachParams, model, .flags = FIELD_NAME,
          .help = "A model to wear, such as `don`. It is drawn as if it were 2 in radius, with its "
                  "feet at y = 0."),
    FIELD(12, RoachParams, resists, .choices = weaknesses, .flags = FIELD_SET,
          .help = "What does nothing to it."),
    FIELD(13, RoachParams, appears, .flags = FIELD_NAME | FIELD_LISTENS,
          .help = "If given, it is absent until this signal is sent, and again after a death."),
    FIELD(14, RoachParams, felled_by, .flags = FIELD_NAME | FIELD_LISTENS,
          .help = "A signal that knocks it down."),
    FIELD(15, RoachParams, leaves, .flags = FIELD_NAME | FIELD_LISTENS,
          .help = "A signal that sends it away for good."),
};

static const Field state_fields[] = {
    BODY_STATE_FIELDS(RoachState),
    FIELD(3, RoachState, stride_tick, ANY_TICK, .flags = FIELD_SERVER_ONLY),
    FIELD(4, RoachState, waypoints[0], BODY_OFFSET, .flags = FIELD_SERVER_ONLY),
    FIELD(5, RoachState, waypoints[1], BODY_OFFSET, .flags = FIELD_SERVER_ONLY),
    FIELD(6, RoachState, waypoints[2], BODY_OFFSET, .flags = FIELD_SERVER_ONLY),
    FIELD(7, RoachState, waypoints[3], BODY_OFFSET, .flags = FIELD_SERVER_ONLY),
    FIELD(8, RoachState, patrolled, RANGE(0, 100000), .flags = FIELD_SERVER_ONLY),
    FIELD(9, RoachState, mood, RANGE(0, ROACH_DOWN)),
    FIELD(10, RoachState, mood_tick, ANY_TICK),
    FIELD(11, RoachState, goal, RANGE(-2 * BODY_RANGE, 2 * BODY_RANGE), .flags = FIELD_SERVER_ONLY),
    FIELD(12, RoachState, is_beaten, .flags = FIELD_KEPT),
    FIELD(13, RoachState, appeared_tick, ANY_TICK),
    FIELD(14, RoachState, left_tick, ANY_TICK, .flags = FIELD_KEPT),
};
_Static_assert(ROACH_WAYPOINTS == 4, "each waypoint has a row");

Vec3 roach_plan(const void *state, int64_t tick) {
  const RoachState *roach = state;
  double strides =
      real_clamp((double)(tick - roach->stride_tick) / ROACH_STRIDE_TICKS, 0, ROACH_WAYPOINTS - 1);
  int from = (int)real_min(strides, ROACH_WAYPOINTS - 2);
  return vec_mix(roach->waypoints[from], roach->waypoints[from + 1], strides - from);
}

static bool check(const Entity *entity, Error *error) {
  const RoachParams *roach = entity->params;
  if (polyline_length(&roach->path, false) > 0 || roach->sight > 0)
    return true;
  return error_set(error,
                   "path: %s has an empty path; give it 1 to %d offsets that lead away from `at`, "
                   "or a `sight` to stand guard with",
                   ENTITY_TITLE(entity), POINTS_MAX);
}

static void take_readings(const Entity *entity, const void *state, Moment moment,
                          Readings *readings) {
  (void)entity;
  (void)moment;
  const RoachState *roach = state;
  readings_add_number(readings, "down", roach->mood == ROACH_DOWN);
  readings_add_number(readings, "chasing", roach->mood == ROACH_CHASES);
  readings_add_number(readings, "webbed", roach->mood == ROACH_WEBBED);
}

const Kind roach_kind = {
    .category = CATEGORY_TRAPS,
    .help = "A guard that patrols, chases and shoves. A tight rope trips it, a launch or a slam "
            "bowls it over, a web holds it, and a gust staggers it.",
    .params = FIELD_TABLE(RoachParams, params),
    .state = FIELD_TABLE(RoachState, state_fields),
    .body = BODY_WALKING,
    .needs = kind_needs_rope_tools,
    .plan = roach_plan,
    .check = check,
    .read = take_readings,
};
