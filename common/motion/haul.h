// What moving solids do to a rope. They take its path along, and so haul on its ends. Where that
// would pinch the rope, stretch it or fling someone, the rope slips: it passes through the solid
// until the two are clear of each other.
#pragma once

#include "common/motion/tension.h"

#define HAUL_MAX_SPEED 16.0 // units/s: the fastest that moving solids may take in a taut rope.

// Before the substeps: carries the path to where the solids will be at the end of the tick. Returns
// false if no moving solid is near.
bool haul_begin_tick(Tension *tension, int max_wraps);

// Before an end of the path is moved. A character that a solid has crushed is inside it.
void haul_clear_way(Tension *tension, int end, Vec3 to);

// Slips off every moving solid that the rope wraps.
void haul_let_go(Tension *tension, int max_wraps);

// After the path has been put back as it was before the carry: slips off every solid that moved.
void haul_undo(Tension *tension, int max_wraps);
