#include "common/collide/terrain.h"

#include <stdlib.h>

void terrain_begin(Terrain *terrain, int capacity, Arena *arena) {
  *terrain = (Terrain){.solids = arena_take(arena, (size_t)capacity, sizeof(Solid))};
}

void terrain_add(Terrain *terrain, const Shapes *shapes, int32_t owner, Arena *arena) {
  for (int32_t piece = 0; piece < shapes->count; piece++)
    terrain->solids[terrain->count++] =
        (Solid){shapes->at[piece], hull_build(&shapes->at[piece], arena), owner, piece};
}

void terrain_index(Terrain *terrain, Arena *arena) {
  TreeItem *items = memory_take((size_t)terrain->count, sizeof *items);
  for (int i = 0; i < terrain->count; i++) {
    const Solid *solid = &terrain->solids[i];
    items[i] = (TreeItem){bounds_join(solid->hull.bounds, shape_bounds(&solid->shape)), i};
  }
  terrain->tree = tree_build(items, terrain->count, arena);
  free(items);
}
