// Bounce pads. They are part of movement, and not a server's reaction, so that they are predicted.
#pragma once

#include "common/motion/motor.h"

// At the end of a tick: throws a character who is on a springy part.
void bounce_off_pads(Motor *motor);
