// Tells when someone has fallen, and needs catching or can climb back. Bots, companions and the
// HUD's prompts all use it.
#pragma once

#include "common/motion/team.h"

bool rescue_has_ground_below(Vec3 place, const Surroundings *surroundings);
// Whether a character is in the air, with no ground to land on.
bool rescue_is_over_a_drop(const Character *character, const Surroundings *surroundings);
// Whether a seat stands on firm ground while a neighbour falls or hangs over a drop below it.
bool rescue_should_catch(const Team *team, int seat, const Surroundings *surroundings);
// Whether a seat should hold `reel`, to start a climb out of a drop or to go on with one.
bool rescue_should_climb(const Team *team, int seat, const Surroundings *surroundings);
