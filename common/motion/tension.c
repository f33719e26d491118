#include "common/motion/tension.h"

enum { MOST_HALVINGS = 4 };

static const double NO_STRETCH = 2e-4;
static const double SLIP_STRETCH = 0.05; // With this much stretch, a braced character slips.
static const double SLIP_SHARE = 0.005;  // The same for a steady rope, as a share of its limit.
static const double TAKE_UP_STEP = 0.04; // The most that one pass moves an end.

// A pull straight into a contact would need an endless slide along it to gain any rope.
static const double LEAST_LEVERAGE = 0.04;

// The rope with its ends at given places.
typedef struct RopeLayout {
  double length;
  Vec3 direction[2];
} RopeLayout;

// How the ends move for one unit of pull.
typedef struct Response {
  Vec3 motion[2];
  double shortening;
} Response;

static bool is_steady(const Tension *tension) {
  return tension->ends[0]->surroundings->tuning->steady_rope;
}

void tension_measure(Tension *tension) {
  const Path *path = &tension->rope->path;
  tension->inner_length = 0;
  for (int i = 2; i < path->count - 1; i++)
    tension->inner_length += vec_distance(path->knots[i - 1].at, path->knots[i].at);
}

static RopeLayout lie_between(const Tension *tension, Vec3 first, Vec3 second) {
  const Path *path = &tension->rope->path;
  bool straight = path->count == 2;
  Vec3 span = vec_sub(straight ? second : path->knots[1].at, first);
  double length = vec_length(span);
  RopeLayout lie = {.length = length, .direction[0] = vec_scale(span, 1 / (length + 1e-12))};
  if (straight) {
    lie.direction[1] = vec_scale(lie.direction[0], -1);
    return lie;
  }
  span = vec_sub(path->knots[path->count - 2].at, second);
  length = vec_length(span);
  lie.direction[1] = vec_scale(span, 1 / (length + 1e-12));
  lie.length += tension->inner_length + length - tension->growth_to_come;
  return lie;
}

static RopeLayout lie_now(const Tension *tension) {
  return lie_between(tension, tension->ends[0]->character->position,
                     tension->ends[1]->character->position);
}

// Most of the time a rope is straight and slack, and that can be told with no root or division.
static bool is_plainly_slack(const Tension *tension, Vec3 first, Vec3 second) {
  return tension->rope->path.count == 2 &&
         vec_within(first, second, tension->rope->state.limit - NO_STRETCH);
}

static Response respond(const Tension *tension, const Vec3 direction[2], double least_leverage,
                        bool holds_slip) {
  Response response = {0};
  for (int end = 0; end < 2; end++) {
    const Motor *motor = tension->ends[end];
    double inverse_mass = holds_slip && motor->character->braced ? 1 : motor->inverse_mass;
    if (inverse_mass == 0)
      continue;
    Vec3 way = motor_yield(motor, direction[end],
                           !tension->ends[1 - end]->character->webbed || holds_slip);
    // Among three contacts, what is left of a pull can point backward. More pull would add stretch.
    if (is_steady(tension) && vec_dot(way, direction[end]) < 0)
      way = VEC_ZERO;
    response.motion[end] = vec_scale(way, inverse_mass);
    response.shortening += inverse_mass * real_max(vec_dot(way, direction[end]), least_leverage);
  }
  return response;
}

double tension_slack(const Tension *tension) {
  return tension->rope->state.limit - lie_now(tension).length;
}

void tension_begin_substep(Tension *tension, int substep) {
  tension->growth_to_come = tension->growth * (SUBSTEPS - 1 - substep) / SUBSTEPS;
  tension->pulled = tension->has_start = false;
}

static void note_start(Tension *tension) {
  RopeLayout lie = lie_now(tension);
  tension->start_direction[0] = lie.direction[0];
  tension->start_direction[1] = lie.direction[1];
  tension->allowed = real_max(tension->rope->state.limit, lie.length - tension->growth / SUBSTEPS);
  tension->has_start = true;
}

// A nearly blocked end slides a long way for a little rope. It can slide past the place where the
// rope is shortest, and each later pass would then pull harder. So halve a pull until it helps.
static double useful_pull(const Tension *tension, const Response *response, double pull,
                          double length) {
  for (int halvings = 0; halvings < MOST_HALVINGS; halvings++) {
    Vec3 first = vec_step(tension->ends[0]->target, response->motion[0], pull);
    Vec3 second = vec_step(tension->ends[1]->target, response->motion[1], pull);
    if (lie_between(tension, first, second).length <= length)
      return pull;
    pull /= 2;
  }
  return 0;
}

void tension_pull(Tension *tension) {
  if (is_plainly_slack(tension, tension->ends[0]->target, tension->ends[1]->target))
    return;
  if (!tension->has_start)
    note_start(tension);
  double stretch = lie_between(tension, tension->ends[0]->target, tension->ends[1]->target).length -
                   tension->allowed;
  if (stretch <= 0)
    return;
  Response response = respond(tension, tension->start_direction, LEAST_LEVERAGE, false);
  if (response.shortening == 0)
    return;
  tension->pulled = true;
  double pull = stretch / response.shortening;
  if (is_steady(tension))
    pull = useful_pull(tension, &response, pull, tension->allowed + stretch);
  for (int end = 0; end < 2; end++) {
    Motor *motor = tension->ends[end];
    motor->target = vec_step(motor->target, response.motion[end], pull);
    motor->character->velocity =
        vec_step(motor->character->velocity, response.motion[end], pull / SUBSTEP_SECONDS);
    motor->character->tugged = true;
  }
}

void tension_hold(Tension *tension) {
  if (!tension->pulled)
    return;
  RopeLayout lie = lie_now(tension);
  double parting = -vec_dot(tension->ends[0]->character->velocity, lie.direction[0]) -
                   vec_dot(tension->ends[1]->character->velocity, lie.direction[1]) +
                   tension->growth * TICKS_PER_SECOND;
  if (parting <= 0)
    return;
  Response response = respond(tension, lie.direction, LEAST_LEVERAGE, false);
  for (int end = 0; end < 2; end++) {
    Character *character = tension->ends[end]->character;
    character->velocity =
        vec_step(character->velocity, response.motion[end], parting / response.shortening);
  }
}

bool tension_take_up(Tension *tension) {
  if (is_plainly_slack(tension, tension->ends[0]->character->position,
                       tension->ends[1]->character->position))
    return false;
  RopeLayout lie = lie_now(tension);
  double stretch = lie.length - tension->rope->state.limit;
  if (stretch < NO_STRETCH)
    return false;
  // Here a nearly blocked pull does become a long slide: that hauls a partner over a lip.
  bool slips = is_steady(tension) ? lie.length > tension->firm_limit * (1 + SLIP_SHARE)
                                  : stretch > SLIP_STRETCH;
  Response response = respond(tension, lie.direction, 1e-6, slips);
  if (response.shortening == 0)
    return false;
  for (int end = 0; end < 2; end++) {
    response.motion[end] =
        vec_limit(vec_scale(response.motion[end], stretch / response.shortening), TAKE_UP_STEP);
    tension->ends[end]->target = tension->ends[end]->character->position;
  }
  double share = is_steady(tension) ? useful_pull(tension, &response, 1, lie.length) : 1;
  if (share == 0)
    return false;
  for (int end = 0; end < 2; end++) {
    Motor *motor = tension->ends[end];
    Character *character = motor->character;
    Vec3 slide = vec_scale(response.motion[end], share);
    motor->target = vec_add(character->position, slide);
    character->tugged = true;
    if (stretch < 10 * NO_STRETCH || character->braced)
      continue;
    Vec3 way = vec_unit(slide);
    character->velocity =
        vec_step(character->velocity, way, -real_min(vec_dot(character->velocity, way), 0));
  }
  return true;
}

void tension_give_back(Tension *tension) {
  RopeState *state = &tension->rope->state;
  if (state->limit < tension->firm_limit)
    state->limit = real_clamp(real_quantise(path_length(&tension->rope->path)), state->limit,
                              tension->firm_limit);
}
