// Every solid in a level that never moves. It is built once and shared by all rooms on that level.
#pragma once

#include "common/collide/bvh.h"
#include "common/collide/hull.h"

enum { TERRAIN_MAX_SOLIDS = 65535 }; // A wrap point names its solid in two bytes.

// A lip lower than this between two flat faces is a mistake in the level, and would catch the
// rope. So the lower face is raised to the higher, for the rope only.
#define TERRAIN_SEAM 0.015

typedef struct Solid {
  Shape shape;       // What bodies touch.
  Hull hull;         // What the rope wraps.
  int32_t owner;     // The index of the entity that made it...
  int32_t seam_with; // A solid that it was welded to, or -1.
  int32_t piece;     // ...and which of that entity's solids it is.
} Solid;

typedef struct Terrain {
  Solid *solids;
  int count;
  Bvh bvh; // Ids are indices into `solids`.
} Terrain;

// Makes room for `capacity` solids. Add them, then index them.
void terrain_begin(Terrain *terrain, int capacity, Arena *arena);
void terrain_add(Terrain *terrain, const Shapes *shapes, int32_t owner, Arena *arena);
void terrain_index(Terrain *terrain, Arena *arena);
