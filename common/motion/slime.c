// The slime runs on any surface that is not slick, jumps away from it, dashes and slams.
#include "common/motion/cling.h"
#include "common/motion/walk.h"

static const double PUSH_OFF_SPEED = 7; // Away from a wall or a ceiling.
static const double PUSH_OFF_LIFT = 5;  // Upward, from a wall.

static Vec3 along_surface(const Control *control, Vec3 way) {
  const Character *slime = control->character;
  return vec_unit(slime->grounded ? cling_direction(slime, way) : way);
}

// It goes by the stick, or else the way that the player is looking.
static void start_dash(Control *control) {
  Character *slime = control->character;
  bool ready =
      slime->slime.dash_tick == 0 ||
      control->tick - slime->slime.dash_tick >= ticks_from_seconds(control->tuning->dash_cooldown);
  Vec3 way = along_surface(control, vec_equal(control->move, VEC_ZERO) ? vec_flat(control->aim)
                                                                       : control->move);
  if (!ready || character_is_anchor(slime) || vec_equal(way, VEC_ZERO))
    return;
  slime->slime.dash_tick = control->tick;
  slime->jumping = slime->slime.slamming = false;
  control->velocity = vec_scale(way, control->tuning->dash_speed);
}

// Returns whether a dash has the controls. It ends at the run speed; a knock or a jump ends it
// early.
static bool dash(Control *control) {
  const Character *slime = control->character;
  const Tuning *tuning = control->tuning;
  int64_t left = slime->slime.dash_tick + ticks_from_seconds(tuning->dash_time) - control->tick;
  if (slime->slime.dash_tick == 0 || left < 0 || slime->stagger_ticks > 0 ||
      slime->flight_ticks > 0 || slime->jumping || slime->bounce_tick >= slime->slime.dash_tick)
    return false;
  if (left == 0)
    control->velocity = vec_limit(control->velocity, tuning->run_speed);
  else
    control->gravity = VEC_ZERO;
  return left > 0;
}

static void push_off(Control *control) {
  Character *slime = control->character;
  Vec3 normal = vec_unit(slime->ground_normal);
  control->velocity = vec_step(vec_flat(control->velocity), normal, PUSH_OFF_SPEED);
  control->velocity.y += PUSH_OFF_LIFT * vec_length(vec_flat(normal));
  slime->jump_buffer_ticks = slime->coyote_ticks = 0;
  slime->grounded = false;
  slime->jumping = true;
}

static void steer(Control *control) {
  Character *slime = control->character;
  if (!slime->grounded && control->pressed & BUTTON_BRACE)
    slime->slime.slamming = true;
  if (slime->slime.slamming) {
    control->velocity = (Vec3){0, -control->tuning->slam_speed, 0};
    slime->jumping = false;
    return;
  }
  bool clings = character_clings(slime);
  slime->jumping &= !slime->grounded;
  if (!dash(control))
    (clings ? cling_steer : walk_steer)(control);
  if (!clings)
    walk_jump(control);
  else if (control->pressed & BUTTON_JUMP)
    push_off(control);
}

static void find_ground(Motor *motor) {
  Character *slime = motor->character;
  cling_find_surface(motor);
  if (slime->slime.slamming && slime->grounded)
    slime->slime.slam_tick = motor->tick;
  slime->slime.slamming &= !slime->grounded && !slime->tugged;
}

static void begin_tick(Character *slime) {
  if (slime->slime.slip_ticks > 0)
    slime->slime.slip_ticks--;
}

static void quantise(Character *slime) {
  slime->slime.stick = vec_quantise(slime->slime.stick);
  slime->slime.heading = vec_quantise(slime->slime.heading);
}

static void cancel_slam(Character *slime) {
  slime->slime.slamming = false;
}

static bool has_slammed(const Character *slime, int64_t tick) {
  return slime->slime.slam_tick == tick;
}

const Species slime_species = {.mass = 0.8,
                               .windage = 0.25,
                               .reels = true,
                               .clings = true,
                               .begin_tick = begin_tick,
                               .steer = steer,
                               .ability = start_dash,
                               .find_ground = find_ground,
                               .quantise = quantise,
                               .kicked = cancel_slam,
                               .held = cancel_slam,
                               .has_slammed = has_slammed};
