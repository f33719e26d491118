#include "client/bot/rescue.h"

#include "common/motion/climb.h"

static const double DEEPEST_LANDING = 9;
static const double FALLEN = 0.8; // Below the one who might catch.

bool rescue_has_ground_below(Vec3 place, const Surroundings *surroundings) {
  Hit hit;
  return surroundings_sweep(surroundings, (Sweep){place, {0, -1, 0}, DEEPEST_LANDING, 0}, &hit);
}

bool rescue_is_over_a_drop(const Character *character, const Surroundings *surroundings) {
  return !character->grounded && !character_is_held(character) &&
         !rescue_has_ground_below(character->position, surroundings);
}

bool rescue_should_catch(const Team *team, int seat, const Surroundings *surroundings) {
  const Character *self = &team->characters[seat];
  for (int other = seat - 1; other <= seat + 1 && climb_has_foothold(self); other += 2) {
    if (other < 0 || other == team->count)
      continue;
    const Character *neighbour = &team->characters[other];
    if (character_climbs(neighbour) ||
        (neighbour->position.y < self->position.y - FALLEN && neighbour->flight_ticks == 0 &&
         rescue_is_over_a_drop(neighbour, surroundings)))
      return true;
  }
  return false;
}

bool rescue_should_climb(const Team *team, int seat, const Surroundings *surroundings) {
  const Character *self = &team->characters[seat];
  return character_climbs(self) ||
         (rescue_is_over_a_drop(self, surroundings) && climb_is_possible(team, seat, surroundings));
}
