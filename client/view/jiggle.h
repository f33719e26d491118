// The slime's soft body, as a mass-spring system: six nodes on a body's axes, tied to its centre
// and to each other, and stopped by nearby surfaces. They are stepped 240 times a second, whatever
// the frame rate.
#pragma once

#include "client/render/draw_list.h"

// A zeroed Jiggle is at rest. Vectors are in the body's frame, and nodes in a Jelly's order.
typedef struct Jiggle {
  Vec3 shifts[JELLY_NODES], velocities[JELLY_NODES];
  Vec3 unfelt_change; // Change of the body's velocity that no step has felt yet.
  double unstepped_seconds;
} Jiggle;

// What the nodes feel during one frame.
typedef struct JiggleForces {
  Vec3 velocity_change;
  double room[JELLY_NODES]; // How far each may go outward from its rest.
  double squat;             // How far the body presses its top down.
} JiggleForces;

Vec3 jiggle_axis(int node);
void jiggle_update(Jiggle *jiggle, const JiggleForces *forces, double seconds);
