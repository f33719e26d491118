// Climbing back after a fall. A character that hangs from an anchored partner holds `reel`, and
// goes back along its lifeline to the ground that it left. So it can return, and never advance.
#pragma once

#include "common/motion/motor.h"
#include "common/motion/team_state.h"

// Whether holding `reel` would start a climb now.
bool climb_is_possible(const Team *team, int seat, const Surroundings *surroundings);

// Before the controls: starts a climb if `input` asks for one and it is possible.
void climb_start(Team *team, int seat, const Input *input, const Surroundings *surroundings);

// After the controls: steers or ends a climb, which overrides them.
void climb_steer(Motor *motor, const Team *team, int seat);

// At the end of a tick: extends or shortens the lifeline. `from` is where the character began the
// tick, and `had_foothold` what climb_has_foothold said then.
void climb_track(Character *character, const Surroundings *surroundings, Vec3 from,
                 bool had_foothold);

// Whether it stands on ground that it could climb back to: a floor that does not move.
static inline bool climb_has_foothold(const Character *character) {
  return character->grounded && !character_clings(character) && character->platform == NOBODY;
}
