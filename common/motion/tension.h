// How a rope pulls on its two ends during a tick: one massless, pull-only limit on its length.
// The wrap points stand still through the substeps, so each end swings about its nearest one.
#pragma once

#include "common/motion/motor.h"
#include "common/motion/rope.h"

typedef struct Tension {
  Rope *rope;
  Motor *ends[2];
  Obstacles obstacles;
  double firm_limit;   // The limit, without what reeling has taken off it in this tick.
  double inner_length; // From the first wrap point to the last.
  // What moving solids add to the path's length in this tick. The path has all of it from the first
  // substep, so the part that is not yet due at the end of this substep does not pull on the ends.
  double growth, growth_to_come;
  bool has_start; // The next two are worked out only in a substep that needs them.
  Vec3 start_direction[2];
  double allowed; // The limit, or the length at the start of the substep if that is more.
  bool pulled;    // In this substep.
} Tension;

// Call this whenever the rope's path has changed.
void tension_measure(Tension *tension);

double tension_slack(const Tension *tension);

void tension_begin_substep(Tension *tension, int substep);

// Brings the ends' targets back within the limit, and changes their velocities to match. It pulls
// along the rope as it lay at the start of the substep, which keeps a swing's energy.
void tension_pull(Tension *tension);

// Removes the ends' speed away from each other, at the end of a substep in which the rope pulled.
void tension_hold(Tension *tension);

// Takes up stretch that no motion made: reeling, a new wrap, a blocked pull. It sets targets, and
// gives nobody speed, so the rope never throws by accident. Returns false if there is none.
bool tension_take_up(Tension *tension);

// At the end of a tick: a reel keeps only the rope that it has really hauled in.
void tension_give_back(Tension *tension);
