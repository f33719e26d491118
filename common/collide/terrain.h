// Every solid in a level that never moves, and the hulls of the moving ones that the rope wraps. It
// is built once and shared by all rooms on that level.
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
  int32_t owner;     // The index of the entity that made it.
  int32_t seam_with; // A solid that it was welded to, or -1.
  int32_t piece;     // Which of its owner's solids it is.
  bool is_borrowed;  // Its hull's planes and edges belong to another terrain. See terrain_keep.
  bool is_crowded;   // It has too many neighbours for welding to have looked at them all.
} Solid;

typedef struct Terrain {
  Solid *solids;
  int count;
  Bvh bvh; // Ids are indices into `solids`.

  // Moving solids take the ids after `count`. Each hull is round the origin, to be posed when
  // needed.
  Hull *moving_hulls;
  int32_t *moving_owners;
  int moving_count;
} Terrain;

// How many edges a fixed or a moving solid has; 0 if there is no such solid.
static inline int terrain_edge_count(const Terrain *terrain, int32_t solid) {
  if (solid < terrain->count)
    return terrain->solids[solid].hull.edge_count;
  return solid - terrain->count < terrain->moving_count
             ? terrain->moving_hulls[solid - terrain->count].edge_count
             : 0;
}

// Makes room for `capacity` solids. Add them, then index them.
void terrain_begin(Terrain *terrain, int capacity, int moving_capacity, Arena *arena);
void terrain_add(Terrain *terrain, const Shapes *shapes, int32_t owner, Arena *arena);
void terrain_add_moving(Terrain *terrain, Shape shape, int32_t owner, Arena *arena);
// Adds a solid of an earlier terrain. If its hull's memory `will_last`, it is borrowed for as long
// as no weld changes it.
void terrain_keep(Terrain *terrain, const Solid *old, bool will_last, int32_t owner, Arena *arena);
// Builds the BVH in `arena`, welds the seams, and then makes the hulls' edges in `hulls`.
void terrain_index(Terrain *terrain, Arena *arena, Arena *hulls);
