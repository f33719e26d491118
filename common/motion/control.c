#include "common/motion/control.h"

#include "common/motion/bounce.h"
#include "common/motion/species.h"

enum { FLIGHT_MAX_TICKS = 3 * TICKS_PER_SECOND, FLIGHT_MIN_TICKS = 10 };

static const double WEB_DRAW_SPEED = 4;
static const double ROLLING_BRACE_SPEED = 2; // A ball that is faster than this only brakes.

static const double WIND_DRAG = 4; // 1/s, at a windage of 1.

static void count_down(int32_t *ticks) {
  if (*ticks > 0)
    (*ticks)--;
}

static void leave_web(Control *control) {
  Character *character = control->character;
  if (!character->webbed || !(control->pressed & BUTTON_JUMP))
    return;
  character->webbed = false;
  character->web_grace_ticks = ticks_from_seconds(control->tuning->web_grace_time);
  control->pressed &= ~(unsigned)BUTTON_JUMP; // Or players could climb by jumping from web to web.
}

// A wind shifts the velocity that a walker or a flyer steers toward. In the air it also drags.
static void feel_wind(Control *control, const Motor *motor) {
  const Character *character = control->character;
  Vec3 wind = parts_wind(motor->parts, motor->part_count, character->position);
  if (vec_equal(wind, VEC_ZERO))
    return;
  double windage = species_of(character)->windage;
  control->move = vec_step(control->move, vec_flat(wind), windage / control->tuning->run_speed);
  if (character->grounded)
    return;
  Vec3 way = vec_unit(wind);
  double lag = real_max(vec_length(wind) - vec_dot(control->velocity, way), 0);
  control->velocity = vec_step(control->velocity, way, lag * windage * WIND_DRAG * TICK_SECONDS);
}

void control_apply(Motor *motor, const Input *input) {
  Character *character = motor->character;
  const Species *species = species_of(character);
  const Tuning *tuning = motor->surroundings->tuning;
  bool in_control = character->stagger_ticks == 0 && character->health > 0;
  unsigned held = in_control ? input->buttons : 0;
  Control control = {
      .character = character,
      .surroundings = motor->surroundings,
      .tuning = tuning,
      .tick = motor->tick,
      .move = in_control ? input_move(input) : VEC_ZERO,
      .held = held,
      .pressed = held & ~(unsigned)character->buttons,
      .velocity = vec_sub(character->velocity, character->carry),
      .gravity = {0, -tuning->gravity, 0},
  };

  // Remember the input, and run the timers.
  character->move_x = (int32_t)input->move_x;
  character->move_z = (int32_t)input->move_z;
  character->buttons = input->buttons;
  count_down(&character->jump_buffer_ticks);
  count_down(&character->web_grace_ticks);
  count_down(&character->stagger_ticks);
  if (species->begin_tick)
    species->begin_tick(character);

  // Act on the input.
  leave_web(&control);
  if (control.pressed & BUTTON_ABILITY && species->ability) {
    control.aim = input_aim(input);
    species->ability(&control);
  }
  bool can_brace = !species->rolls || character->braced ||
                   vec_within(control.velocity, VEC_ZERO, ROLLING_BRACE_SPEED);
  character->braced = character->grounded && can_brace && held & (BUTTON_BRACE | BUTTON_REEL);
  if (!character_is_anchor(character)) {
    feel_wind(&control, motor);
    species->steer(&control);
  } else {
    control.velocity = VEC_ZERO;
    if (species->stand_still)
      species->stand_still(character);
  }
  count_down(&character->coyote_ticks);

  // A platform's velocity is added whether the character stays on it or has just jumped off.
  character->carry = character->platform == NOBODY ? VEC_ZERO : motor_platform_velocity(motor);
  character->velocity = vec_limit(vec_add(control.velocity, character->carry), CHARACTER_MAX_SPEED);
  character->tugged = false;

  // Set the motor up for the substeps.
  motor->footed = character->grounded;
  motor->steps = !(species->clings && motor->footed);
  motor->own_velocity = control.velocity;
  motor->inverse_mass = character_is_anchor(character) ? 0 : 1 / species->mass;
  // Feet grip: on the ground, weight presses into the slope and does not pull down it.
  motor->gravity = motor->footed && !species->rolls
                       ? vec_scale(vec_unit(character->ground_normal), -tuning->gravity)
                       : control.gravity;
}

void control_end_substep(Motor *motor) {
  const Species *species = species_of(motor->character);
  if (species->rub && !character_is_anchor(motor->character))
    species->rub(motor);
  motor->resisted = VEC_ZERO;
}

static bool find_shot_web(const Motor *motor, const Character *team, int count, Vec3 *middle) {
  for (const Character *owner = team; owner < team + count; owner++) {
    const Species *species = species_of(owner);
    if (species->find_web &&
        species->find_web(owner, motor->surroundings->tuning, motor->character->position, middle))
      return true;
  }
  return false;
}

// A shot web draws its catch to its middle, so a launch depends on the shot and not on the
// approach. It never draws so far as to lift the partner, who needs a foothold to pull.
static bool stick_to_web(Motor *motor, const Character *team, int count, double slack) {
  Vec3 middle;
  if (!find_shot_web(motor, team, count, &middle))
    return motor_touches_sticky_part(motor);
  if (slack > 0.001 && !vec_within(middle, motor->character->position, 0.001)) {
    motor->target = vec_toward(motor->character->position, middle,
                               real_min(WEB_DRAW_SPEED * TICK_SECONDS, slack));
    motor_advance(motor);
    character_quantise(motor->character);
  }
  return true;
}

static void stop(Character *character) {
  character->velocity = character->carry = VEC_ZERO;
  character->grounded = character->braced = character->jumping = false;
  character->coyote_ticks = character->jump_buffer_ticks = character->flight_ticks = 0;
  character->platform = NOBODY;
  if (species_of(character)->held)
    species_of(character)->held(character);
}

// Running down stairs is a series of short falls, and a jump must work throughout.
static bool is_between_stairs(const Motor *motor) {
  const Character *character = motor->character;
  double reach = motor->surroundings->tuning->stair_reach;
  Sweep down = {character->position, {0, -1, 0}, CHARACTER_RADIUS + reach, 0};
  Hit hit;
  return reach > 0 && character->coyote_ticks > 0 && !character->tugged &&
         surroundings_sweep(motor->surroundings, down, &hit) && hit.normal.y >= WALKABLE;
}

void control_finish(Motor *motor, const Character *team, int count, double slack) {
  Character *character = motor->character;
  const Species *species = species_of(character);
  const Tuning *tuning = motor->surroundings->tuning;

  // Land.
  if (!character_is_held(character) && !character_climbs(character)) {
    if (tuning->crevice_footing)
      motor_join_contacts(motor);
    (species->find_ground ? species->find_ground : motor_find_ground)(motor);
    bounce_off_pads(motor);
  }
  if (character->grounded || is_between_stairs(motor))
    character->coyote_ticks = ticks_from_seconds(tuning->coyote_time);
  character->braced &= character->grounded;

  // Go on with a launch's flight, or end it.
  if (character->flight_ticks > 0) {
    bool caught = character->tugged && character->flight_ticks > FLIGHT_MIN_TICKS;
    bool over = character->grounded || caught || character->flight_ticks >= FLIGHT_MAX_TICKS;
    character->flight_ticks = over ? 0 : character->flight_ticks + 1;
  }

  // Stick to a web.
  character_quantise(character);
  bool can_stick = character->web_grace_ticks == 0 && character->flight_ticks == 0 &&
                   character->carrier == NOBODY;
  character->webbed = can_stick && stick_to_web(motor, team, count, slack);
  if (character_is_held(character))
    stop(character);
}
