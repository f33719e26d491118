// What a character does by itself at the two ends of a tick: obeying its input, and noticing
// where it has ended up.
#pragma once

#include "common/motion/motor.h"

// Turns an input into a velocity, a gravity and a mass for the substeps.
void control_apply(Motor *motor, const Input *input);

// Lets its contacts act on it by friction.
void control_end_substep(Motor *motor);

// Lands, and sticks to or leaves webs. `team` is every character, for the webs that they shot.
// `slack` is how far its ropes would let it go.
void control_finish(Motor *motor, const Character *team, int count, double slack);
