// Running, steering in the air and jumping, for the species that go on legs.
#pragma once

#include "common/motion/species.h"

// Runs on the ground, or steers in the air or on the rope.
void walk_steer(Control *control);

// Starts a jump that was asked for a little early, on time or a little late, and shapes its arc.
void walk_jump(Control *control);
