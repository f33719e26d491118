// An account of the energy that the ropes give the team in one tick. A rope only passes energy
// on, from one character to another or from a moving solid. Any more is the solver's error.
#pragma once

#include "common/motion/motor.h"

typedef struct RopeWork {
  // In this substep.
  double energy;  // Kinetic.
  double impulse; // The sum of the sizes of every pull.

  // In this tick.
  double solid_speed; // The fastest that a moving solid carries a character, or takes in a rope.
  double allowance;   // The most energy that such solids can still give.
} RopeWork;

// Opens the account for a tick, once the controls have been applied.
RopeWork rope_work_begin(const Motor *motors, int count, double haul_speed);

// Counts what the ropes have just done to one character, whose velocity was `before`.
void rope_work_add(RopeWork *work, const Motor *motor, Vec3 before);

// At the end of a substep: slows those whom the ropes pulled, until the error is gone.
void rope_work_take_back(RopeWork *work, Motor *motors, int count);
