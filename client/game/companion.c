#include "client/game/companion.h"

#include <string.h>

#include "client/bot/rescue.h"
#include "client/bot/steering.h"
#include "common/motion/species.h"

static const double TRAIL_SPACING = 0.5;
static const double REACHED = 0.7; // A point of the trail is passed at this distance.
static const double COMPANY = 1.6; // It stops this far from the leader.
static const double LOST = 12;     // A trail that is farther away is from before a restore.
static const double HOVER = 0.9;   // A flier keeps this far above the trail, over a gap.
static const double SAFE_DROP = 1.5;

void companion_order(Companion *companion, CompanionOrder order) {
  *companion = (Companion){.order = order};
}

void companion_take_over(Companion *companion, const Input *last) {
  companion_order(companion,
                  last->buttons & (BUTTON_BRACE | BUTTON_REEL) ? ORDER_BRACE : ORDER_WAIT);
  companion->coast = input_move(last);
}

static void forget_oldest(Companion *companion) {
  memmove(companion->trail, companion->trail + 1, (size_t)--companion->trail_count * sizeof(Vec3));
}

// Adds the leader's position to the trail, and returns the oldest point that is not yet passed.
static Vec3 next_step(Companion *companion, const Character *self, const Character *leader) {
  if (companion->trail_count > 0 && !vec_within(companion->trail[0], self->position, LOST))
    companion->trail_count = 0;
  if (companion->trail_count == 0 ||
      !vec_within(companion->trail[companion->trail_count - 1], leader->position, TRAIL_SPACING)) {
    if (companion->trail_count == TRAIL_POINTS)
      forget_oldest(companion);
    companion->trail[companion->trail_count++] = leader->position;
  }

  int passed = 0; // It may have been dragged past some, or the leader may have doubled back.
  for (int i = 0; i < companion->trail_count - 1; i++) {
    Vec3 to_point = vec_sub(companion->trail[i], self->position);
    if (vec_length(vec_flat(to_point)) < REACHED && to_point.y < REACHED)
      passed = i + 1;
  }
  while (passed-- > 0)
    forget_oldest(companion);
  return companion->trail[0];
}

static bool has_ground(const Surroundings *surroundings, Vec3 at, double within) {
  Hit hit;
  return surroundings_sweep(
      surroundings,
      (Sweep){.from = at, .direction = {0, -1, 0}, .length = CHARACTER_RADIUS + within}, &hit);
}

Input companion_play(Companion *companion, const Character *self, const Character *leader,
                     const Surroundings *surroundings) {
  if (self->grounded || self->webbed)
    companion->coast = VEC_ZERO;
  if (companion->order == ORDER_BRACE)
    return (Input){.buttons = BUTTON_BRACE};
  if (companion->order == ORDER_WAIT || self->webbed)
    return input_make(companion->coast, VEC_ZERO, 0);

  // Head for the next point of the trail, and look for a gap on the way.
  Vec3 to = next_step(companion, self, leader);
  Vec3 way = vec_sub(to, self->position);
  bool near =
      vec_within(vec_flat(self->position), vec_flat(leader->position), COMPANY) && way.y < REACHED;
  if (character_clings(self)) {
    bool beside = vec_within(self->position, leader->position, COMPANY);
    return input_make(beside ? VEC_ZERO : steering_on_surface(self, way), VEC_ZERO, 0);
  }
  Vec3 move = near ? VEC_ZERO : vec_unit(vec_flat(way));
  Vec3 ahead = vec_step(self->position, move, REACHED);
  bool gap = !has_ground(surroundings, (Vec3){ahead.x, real_max(ahead.y, to.y), ahead.z},
                         real_max(ahead.y - to.y, 0) + SAFE_DROP);

  // Catch a leader who has fallen.
  bool leader_falls = leader->velocity.y < 0 && leader->position.y < self->position.y &&
                      leader->flight_ticks == 0 && rescue_is_over_a_drop(leader, surroundings);
  if (self->grounded && leader_falls)
    return (Input){.buttons = BUTTON_BRACE};

  // Jump, fly or roll, as its species does.
  bool jump;
  if (species_of(self)->flies)
    jump = self->position.y + 0.1 * self->velocity.y < to.y + (gap ? HOVER : -0.1);
  else if (self->grounded)
    jump = !near && (way.y > 0.3 || (gap && self->platform == NOBODY)) &&
           !(self->buttons & BUTTON_JUMP);
  else
    jump = self->jumping;
  if (species_of(self)->rolls) {
    const Tuning *tuning = surroundings->tuning;
    double room = real_max(vec_distance(self->position, leader->position) - COMPANY, 0);
    move = steering_to_velocity(
        self, steering_approach(tuning, vec_scale(move, room), tuning->run_speed));
  }
  return input_make(move, VEC_ZERO, jump ? BUTTON_JUMP : 0);
}
