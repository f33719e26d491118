#include "common/motion/cling.h"

enum { SLIP_TICKS = 15 };

static const double SAME_PUSH = 0.6; // A cosine. A stick turned farther than this is a fresh push.
static const double HEAD_ON = -0.35; // A cosine. It slides along a wall met more gently than this.
static const double TOUCHING = 0.04;
static const double HOLD_REACH = 0.25; // The widest gap that a hold closes, over a corner.
static const double PROBE_RADIUS = 0.15;
static const double PRESS = 1e-3; // Into the surface, so that it counts as a contact.

// `v`, turned by the shortest turn that takes one unit vector to another.
static Vec3 turned(Vec3 v, Vec3 from, Vec3 to) {
  double cosine = vec_dot(from, to);
  if (cosine < -0.99)
    return v;
  Vec3 axis = vec_cross(from, to);
  return vec_step(vec_add(vec_scale(v, cosine), vec_cross(axis, v)), axis,
                  vec_dot(axis, v) / (1 + cosine));
}

static bool is_ceiling(Vec3 normal) {
  return normal.y < -WALKABLE;
}

static bool is_held_push(const Character *character, Vec3 move) {
  return vec_dot(character->slime.stick, vec_unit(move)) > SAME_PUSH;
}

static Vec3 fresh_direction(Vec3 normal, Vec3 move) {
  return is_ceiling(normal) ? turned(move, (Vec3){0, -1, 0}, normal) : turned(move, VEC_UP, normal);
}

Vec3 cling_direction(const Character *character, Vec3 move) {
  Vec3 normal = vec_unit(character->ground_normal);
  if (!character_clings(character) || !is_held_push(character, move))
    return fresh_direction(normal, move);
  double aside = vec_dot(move, vec_cross(VEC_UP, character->slime.stick));
  return vec_step(vec_scale(character->slime.heading, vec_dot(move, character->slime.stick)),
                  vec_cross(normal, character->slime.heading),
                  character->slime.mirrored ? -aside : aside);
}

Vec3 cling_heading(const Character *character) {
  return character->slime.heading;
}

// Starts a fresh push: remembers the stick's direction, and the way that it leads on this surface.
static void take_bearings(Character *character, Vec3 move) {
  Vec3 normal = vec_unit(character->ground_normal);
  character->slime.stick = vec_unit(move);
  character->slime.heading = fresh_direction(normal, character->slime.stick);
  character->slime.mirrored = is_ceiling(normal);
}

void cling_steer(Control *control) {
  Character *character = control->character;
  const Tuning *tuning = control->tuning;
  if (!is_held_push(character, control->move))
    take_bearings(character, control->move);
  double rate = tuning->run_speed / tuning->run_up_time;
  if (vec_equal(control->move, VEC_ZERO))
    rate = character->tugged ? tuning->dragged_friction : rate;
  control->velocity = vec_toward(
      vec_in_plane(control->velocity, vec_unit(character->ground_normal)),
      vec_scale(cling_direction(character, control->move), tuning->run_speed), rate * TICK_SECONDS);
}

typedef struct SurfaceHold {
  Contact contact;
  double gap;
  bool ahead; // It ran into this one.
} SurfaceHold;

static bool is_grippy(const SurfaceHold *hold) {
  return !(hold->contact.flags & (SHAPE_SLICK | SHAPE_SHEER));
}

static bool probe(const Motor *motor, Sweep sweep, double reach, SurfaceHold *hold) {
  return !vec_equal(sweep.direction, VEC_ZERO) &&
         motor_probe(motor, sweep, &hold->contact, &hold->gap) && hold->gap < reach;
}

static bool probe_ahead(const Motor *motor, Vec3 ahead, SurfaceHold *hold) {
  Sweep sweep = {motor->character->position, ahead, 4 * TOUCHING, CHARACTER_RADIUS - TOUCHING};
  hold->ahead = probe(motor, sweep, TOUCHING, hold) && is_grippy(hold) &&
                vec_dot(hold->contact.normal, ahead) < (motor->footed ? HEAD_ON : 0);
  return hold->ahead;
}

static bool choose_hold(const Motor *motor, Vec3 move, SurfaceHold *hold) {
  const Character *character = motor->character;
  Vec3 centre = character->position;
  Vec3 inward = vec_scale(vec_unit(character->ground_normal), -1);
  Vec3 travel = vec_unit(motor->own_velocity);
  Sweep down = {centre, {0, -1, 0}, 2 * TOUCHING, CHARACTER_RADIUS - TOUCHING};
  if (!motor->footed)
    return (probe_ahead(motor, travel, hold) || probe_ahead(motor, vec_unit(move), hold) ||
            probe(motor, down, PRESS, hold)) &&
           motor_rests_on(motor, &hold->contact);

  double length = CHARACTER_RADIUS + HOLD_REACH;
  Sweep under = {centre, inward, length, PROBE_RADIUS};
  Sweep back = {vec_step(centre, travel, PROBE_RADIUS), vec_unit(vec_sub(inward, travel)),
                2 * length, PROBE_RADIUS};
  Vec3 ahead = character->braced ? VEC_ZERO : vec_unit(cling_direction(character, move));
  return probe_ahead(motor, ahead, hold) || probe(motor, under, HOLD_REACH, hold) ||
         probe(motor, back, HOLD_REACH, hold) || probe(motor, down, TOUCHING, hold);
}

static void take_hold(Motor *motor, const SurfaceHold *hold, Vec3 move) {
  Character *character = motor->character;
  Vec3 from = vec_unit(character->ground_normal);
  Vec3 to = hold->contact.normal;
  if (!character_clings(character))
    take_bearings(character, motor->footed ? move : VEC_ZERO);
  character->slime.heading = vec_unit(vec_in_plane(turned(character->slime.heading, from, to), to));

  // An inside corner has stopped it, but it keeps the speed that it came with.
  Vec3 own =
      vec_sub(character->velocity, motor->footed ? character->carry : hold->contact.velocity);
  if (motor->footed)
    own = turned(hold->ahead && !character->tugged ? motor->own_velocity : own, from, to);
  if (hold->gap > PRESS) {
    motor->target = vec_step(character->position, to, -hold->gap - PRESS);
    motor_advance(motor);
  }
  motor_stand(motor, &hold->contact);
  character->velocity = vec_add(character->carry, vec_in_plane(own, to));
}

void cling_find_surface(Motor *motor) {
  Character *character = motor->character;
  Input input = character_last_input(character);
  Vec3 move = input_move(&input);
  bool can_hold = character->slime.slip_ticks == 0 && character->stagger_ticks == 0 &&
                  !(motor->footed && motor_is_lifted(motor));
  SurfaceHold hold = {0};
  if (can_hold && choose_hold(motor, move, &hold) && is_grippy(&hold)) {
    take_hold(motor, &hold, move);
  } else {
    if (character_clings(character)) {
      character->slime.slip_ticks = SLIP_TICKS;
      motor->footed = false;
    }
    motor_find_ground(motor);
  }
  if (character_clings(character))
    return;
  character->slime.stick = character->slime.heading = VEC_ZERO;
  character->slime.mirrored = false;
}
