// A solid sphere with momentum and spin, which bounces, skids and rolls on the terrain.
#pragma once

#include "server/sim/sim.h"

typedef struct RigidBall {
  double radius;
  Vec3 position, velocity;
  Vec3 spin; // Radians a second.
} RigidBall;

// One tick. Returns true if it broke through something.
bool rigid_ball_step(RigidBall *ball, Sim *sim);
