// A solid sphere with momentum and spin, which bounces, skids and rolls on the terrain and on
// parts.
#pragma once

#include "server/sim/sim.h"

typedef struct RigidBall {
  double radius;
  Vec3 position, velocity;
  Vec3 spin;         // Radians a second.
  bool is_heavy;     // It smashes what it can, and is stepped more finely.
  const Part *parts; // What it may meet in this tick besides the terrain. They do not give way.
  int part_count;
  bool has_touched; // Anything, in this tick.
} RigidBall;

// The ball has met a surface that moves at `velocity` and does not give way.
void rigid_ball_rebound(RigidBall *ball, Vec3 normal, Vec3 velocity);

// One tick. Returns true if it broke through something.
bool rigid_ball_step(RigidBall *ball, Sim *sim);
