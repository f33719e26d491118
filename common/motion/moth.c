// The moth flies while jump is held. It is light, so it cannot walk a hanging partner up, and its
// wings carry little more than itself, so it cannot fly one up.
#include "common/motion/walk.h"

static const double CLIMB_CONTROL = 30; // units/s²
static const double SPARE_LIFT = 4;     // units/s², while the rope pulls.

static const double STALL_SPEED = 2; // Dragged down faster than this, the wings carry nothing.

enum { GUST_COOLDOWN_TICKS = 45 };

static double climb_speed(const Tuning *tuning) {
  return tuning->fly_climb_speed - tuning->downdraft;
}

static void fly(Control *control) {
  Character *moth = control->character;
  const Tuning *tuning = control->tuning;
  Vec3 level = vec_flat(control->velocity);
  double rise = control->velocity.y;
  if (moth->grounded)
    rise = climb_speed(tuning) / 2;
  moth->grounded = false;

  level = vec_toward(level, vec_scale(control->move, tuning->fly_speed),
                     tuning->fly_control * TICK_SECONDS);
  double lift = moth->tugged ? SPARE_LIFT : CLIMB_CONTROL;
  rise = real_toward(rise, climb_speed(tuning), lift * TICK_SECONDS);
  control->velocity = (Vec3){level.x, rise, level.z};
  if (!moth->tugged || rise > -STALL_SPEED)
    control->gravity = VEC_ZERO;
}

static void steer(Control *control) {
  Character *moth = control->character;
  bool thrown = moth->flight_ticks > 0 && control->velocity.y > 0; // Wings would only brake that.

  // Where it cannot climb, it jumps as others do, and spreads its wings on the way down.
  bool wings_help = climb_speed(control->tuning) > 0 ||
                    (!moth->grounded && moth->coyote_ticks == 0 && !moth->tugged &&
                     control->velocity.y <= climb_speed(control->tuning));
  moth->moth.flying = control->held & BUTTON_JUMP && !thrown && wings_help;
  if (moth->moth.flying) {
    fly(control);
    return;
  }
  walk_steer(control);
  if (climb_speed(control->tuning) <= 0)
    walk_jump(control);
}

// One hard beat, which blows outward all round it. The server works out what that moves.
static void gust(Control *control) {
  MothState *moth = &control->character->moth;
  if (control->tuning->gust_reach > 0 &&
      (!moth->gust_tick || control->tick >= moth->gust_tick + GUST_COOLDOWN_TICKS))
    moth->gust_tick = control->tick;
}

static bool has_gusted(const Character *moth, int64_t tick) {
  return moth->moth.gust_tick == tick;
}

static void fold_wings(Character *moth) {
  moth->moth.flying = false;
}

const Species moth_species = {.mass = 0.4,
                              .windage = 1,
                              .flies = true,
                              .ability = gust,
                              .steer = steer,
                              .stand_still = fold_wings,
                              .held = fold_wings,
                              .has_gusted = has_gusted};
