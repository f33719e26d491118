// The primitives that path_relax shares with path_move_end. Nothing else should need them.
#pragma once

#include "common/motion/obstacles.h"

// True if the triangle enters the hard hull.
bool path_blocks(const Hull *hull, Vec3 a, Vec3 b, Vec3 c);

// Pulls knot `index` tight between its neighbours: it is replaced by the outline of whatever
// blocks their triangle. Returns how many knots stand in its place, and sets `changed` if a wrap
// point came, went or changed its solid.
int path_shrink(Path *path, Obstacles *obstacles, int index, bool *changed);

// Moves any knot along a free line: a copy stays behind on each side, and both are shrunk.
// Returns the knot's new index.
int path_move_knot(Path *path, Obstacles *obstacles, int index, Vec3 to, bool *changed);
