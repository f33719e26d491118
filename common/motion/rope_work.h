// An account of the energy that the ropes give the team in one substep. A rope only passes energy
// on, from one character to another or from a moving platform. Any more is the solver's error.
#pragma once

#include "common/motion/motor.h"

// Zero it at the start of the substep.
typedef struct RopeWork {
  double energy;  // Kinetic.
  double impulse; // The sum of the sizes of every pull.
} RopeWork;

// Counts what the ropes have just done to one character, whose velocity was `before`.
void rope_work_add(RopeWork *work, const Motor *motor, Vec3 before);

// Slows those whom the ropes pulled, until the error is gone.
void rope_work_take_back(const RopeWork *work, Motor *motors, int count);
