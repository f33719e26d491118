// The pill bug is a solid sphere. The stick only spins it, and friction turns spin into travel.
// Its orientation decides nothing, so only the view keeps one.
#include "common/motion/walk.h"

static const double INERTIA = 0.4; // Over its mass times its radius squared.
static const double SLICK_GRIP = 0.1;

// The axis comes from the stick alone. Spin about any other is wound down by the same torque.
static void twist(Control *control) {
  Character *bug = control->character;
  const Tuning *tuning = control->tuning;
  double push = vec_length(control->move);
  Vec3 wanted = VEC_ZERO;
  double torque = bug->grounded ? tuning->roll_drag : 0;
  if (bug->grounded && control->held & (BUTTON_BRACE | BUTTON_REEL)) {
    torque = tuning->roll_torque;
  } else if (push > 0) {
    Vec3 axis = vec_cross(VEC_UP, vec_unit(control->move));
    wanted = vec_scale(
        axis, real_max(tuning->roll_speed / CHARACTER_RADIUS, vec_dot(bug->pillbug.spin, axis)));
    torque = tuning->roll_torque * push;
  }
  bug->pillbug.spin = vec_toward(bug->pillbug.spin, wanted, torque * TICK_SECONDS);
}

// It bends the path and never adds speed. The chord between two directions stands for their angle.
static void assist_turn(Control *control) {
  const Character *bug = control->character;
  bool looping = !bug->grounded && bug->pillbug.spin.x * control->velocity.z <
                                       bug->pillbug.spin.z * control->velocity.x;
  if (bug->flight_ticks > 0 || looping)
    return;
  Vec3 level = vec_flat(control->velocity);
  double angle = vec_distance(vec_unit(level), vec_unit(control->move)) / 2;
  level =
      vec_limit(vec_step(level, control->move, control->tuning->turn_assist * angle * TICK_SECONDS),
                vec_length(level));
  control->velocity = (Vec3){level.x, control->velocity.y, level.z};
}

static void steer(Control *control) {
  twist(control);
  assist_turn(control);
  walk_jump(control);
}

// Coulomb friction: each contact takes away as much slip as the push against it allows.
static void rub(Motor *motor) {
  Character *bug = motor->character;
  for (const Contact *contact = motor->contacts; contact < motor->contacts + motor->contact_count;
       contact++) {
    double grip =
        motor->surroundings->tuning->roll_grip * (contact->flags & SHAPE_SLICK ? SLICK_GRIP : 1);
    double push = real_max(vec_dot(motor->resisted, contact->normal), 0);
    Vec3 arm = vec_scale(contact->normal, -CHARACTER_RADIUS);
    Vec3 slip = vec_in_plane(
        vec_add(vec_sub(bug->velocity, contact->velocity), vec_cross(bug->pillbug.spin, arm)),
        contact->normal);
    Vec3 impulse = vec_limit(vec_scale(slip, -INERTIA / (1 + INERTIA)), grip * push);
    bug->velocity = vec_add(bug->velocity, impulse);
    bug->pillbug.spin = vec_step(bug->pillbug.spin, vec_cross(arm, impulse),
                                 1 / (INERTIA * CHARACTER_RADIUS * CHARACTER_RADIUS));
  }
}

// Nothing holds it down over a crest.
static void find_ground(Motor *motor) {
  const Contact *floor = motor_floor(motor);
  motor_stand(motor, floor && motor_rests_on(motor, floor) ? floor : NULL);
}

static void stop_spinning(Character *bug) {
  bug->pillbug.spin = VEC_ZERO;
}

static void quantise(Character *bug) {
  bug->pillbug.spin = vec_quantise(vec_limit(bug->pillbug.spin, PILLBUG_MAX_SPIN));
}

// Without the matching spin, it would skid a pad's boost away.
static void spin_up(Character *bug, Vec3 surface_normal, Vec3 added_velocity) {
  bug->pillbug.spin =
      vec_step(bug->pillbug.spin, vec_cross(surface_normal, added_velocity), 1 / CHARACTER_RADIUS);
}

const Species pillbug_species = {.mass = 2.5,
                                 .windage = 0.1,
                                 .reels = true,
                                 .rolls = true,
                                 .steer = steer,
                                 .stand_still = stop_spinning,
                                 .rub = rub,
                                 .find_ground = find_ground,
                                 .quantise = quantise,
                                 .boosted = spin_up};
