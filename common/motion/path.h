// The rope that carries load: the shortest line between two characters that stays on the same side
// of every solid. docs/rope.md explains the method.
//
// Each solid has a soft hull, and a hard one PATH_GAP inside it. Wrap points lie on soft edges.
// The one invariant is that no span enters a hard hull. Every change of shape is made by
// path_shrink, which sweeps only empty space, so the rope cannot tunnel at any speed.
#pragma once

#include "common/motion/obstacles.h"

void path_reset(Path *path, Vec3 from, Vec3 to);
void path_copy(Path *to, const Path *from);
double path_length(const Path *path);
uint64_t path_hash(const Path *path, uint64_t hash);

static inline int path_wraps(const Path *path) {
  return path->count - 2;
}

// Moves end 0 or 1 along a line that must be free of solids. If that would leave more than
// `max_wraps`, it changes nothing and returns false.
bool path_move_end(Path *path, Obstacles *obstacles, int end, Vec3 to, int max_wraps);

// Advances the moving solids of `mover`'s entity to the end of the tick, and takes the path along.
// If they would pinch it against another solid, it leaves the path as it was and returns false.
bool path_carry(Path *path, Obstacles *obstacles, const MovingSolid *mover, int max_wraps);

// Slides the wrap points to where the path is shortest, as far as the tick's work allows.
void path_relax(Path *path, Obstacles *obstacles, int max_wraps);
