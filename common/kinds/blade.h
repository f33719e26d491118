// A blade on a rod, swinging from a pivot. This is the kind to copy for a new trap:
//   common/kinds/blade.c  its fields, its pose and its rod, which both sides compute from the tick
//   server/kinds/blade.c  its sensor, and what a touch does
//   client/kinds/blade.c  its meshes
#pragma once

#include "common/kinds/cycle.h"

#define BLADE_SIZE ((Vec3){2.4, 1.2, 0.12}) // Across the swing, along the rod, and its thickness.
#define BLADE_ROD_RADIUS 0.08

typedef struct BladeParams {
  Cycle cycle;
  double length, amplitude;
  int32_t damage;
} BladeParams;

// The middle of the blade. The rod runs up its +y, to the pivot.
Transform blade_head_pose(const Entity *entity, const CycleState *state, Moment moment);
