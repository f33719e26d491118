#include "common/motion/walk.h"

static const double TURN_BOOST = 1.6;       // Turning is quicker than setting off.
static const double SHARPEST_TURN = -0.6;   // A cosine. Past it, a turn is a stop and a new start.
static const double APEX_SPEED = 1.6;       // Slower than this, a held jump floats...
static const double APEX_GRAVITY = 0.55;    // ...with this share of gravity.
static const double RELEASED_GRAVITY = 2.4; // On the way up, once the button is let go.
static const double LAUNCH_COMMIT_SECONDS = 0.9;

static void run(Control *control) {
  const Tuning *tuning = control->tuning;
  const Character *character = control->character;
  Vec3 normal = vec_unit(character->ground_normal);
  Vec3 velocity = vec_in_plane(control->velocity, normal);
  double wanted_speed = tuning->run_speed * vec_length(control->move);
  if (wanted_speed == 0) {
    double friction =
        character->tugged ? tuning->dragged_friction : tuning->run_speed / tuning->stop_time;
    control->velocity = vec_toward(velocity, VEC_ZERO, friction * TICK_SECONDS);
    return;
  }

  // Up or down the slope, never to one side of where the stick points.
  Vec3 along_slope = control->move;
  along_slope.y = -vec_dot(normal, control->move) / real_max(normal.y, 0.1);
  Vec3 wanted = vec_scale(vec_unit(along_slope), wanted_speed);
  double change = tuning->run_speed / tuning->run_up_time * TICK_SECONDS;
  double speed = vec_length(velocity);
  bool turning =
      !character->tugged && vec_dot(velocity, wanted) > SHARPEST_TURN * speed * wanted_speed;
  if (turning) {
    Vec3 heading = vec_unit(vec_toward(velocity, wanted, change * TURN_BOOST));
    control->velocity = vec_scale(heading, real_toward(speed, wanted_speed, change));
  } else {
    control->velocity = vec_toward(velocity, wanted, change);
  }
}

// Steering can turn or slow a fast character, but speeds it up only as far as the run speed.
static void steer_in_air(Control *control) {
  const Tuning *tuning = control->tuning;
  const Character *character = control->character;
  Vec3 level = vec_flat(control->velocity);
  Vec3 push = control->move;

  // Whoever is launched was running the other way a moment ago. That must not brake the flight.
  if (character->flight_ticks > 0 &&
      character->flight_ticks < ticks_from_seconds(LAUNCH_COMMIT_SECONDS)) {
    Vec3 heading = vec_unit(level);
    push = vec_step(push, heading, -real_min(vec_dot(push, heading), 0));
  }
  double strength = character->tugged ? tuning->swing_control : tuning->air_control;
  double fastest = real_max(vec_length(level), tuning->run_speed * vec_length(control->move));
  level = vec_limit(vec_step(level, push, strength * TICK_SECONDS), fastest);
  control->velocity = (Vec3){level.x, control->velocity.y, level.z};
  if (character->tugged)
    control->velocity = vec_scale(control->velocity, 1 - tuning->swing_drag * TICK_SECONDS);
}

void walk_steer(Control *control) {
  if (control->character->grounded)
    run(control);
  else
    steer_in_air(control);
}

// The speed that peaks at `jump_height`, the floating apex included.
static double take_off_speed(const Tuning *tuning) {
  double floated = APEX_SPEED * APEX_SPEED * (1 / APEX_GRAVITY - 1);
  return sqrt(real_max(2 * tuning->gravity * tuning->jump_height - floated, 1));
}

void walk_jump(Control *control) {
  Character *character = control->character;
  const Tuning *tuning = control->tuning;
  if (control->pressed & BUTTON_JUMP)
    character->jump_buffer_ticks = ticks_from_seconds(tuning->jump_buffer_time) + 1;

  if (character->jump_buffer_ticks > 0 && (character->grounded || character->coyote_ticks > 0)) {
    control->velocity.y = take_off_speed(tuning);
    character->jump_buffer_ticks = character->coyote_ticks = 0;
    character->grounded = false;
    character->jumping = true;
  } else if (character->grounded || character->tugged || control->velocity.y < -APEX_SPEED) {
    character->jumping = false;
  }

  if (!character->jumping)
    return;
  if (control->held & BUTTON_JUMP) {
    if (control->velocity.y < APEX_SPEED)
      control->gravity = vec_scale(control->gravity, APEX_GRAVITY);
  } else if (control->velocity.y > 0) {
    control->gravity = vec_scale(control->gravity, RELEASED_GRAVITY);
  }
}
