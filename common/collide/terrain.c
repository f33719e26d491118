#include "common/collide/terrain.h"

#include <stdlib.h>

enum { WELD_PASSES = 4, WELD_MAX_NEIGHBOURS = 256 };

// The most that a hull stands out from its shape's bounds: facets, skin and weld together.
static const double HULL_MARGIN = 0.25;
static const double FLUSH = 1e-9;

void terrain_begin(Terrain *terrain, int capacity, int moving_capacity, Arena *arena) {
  *terrain =
      (Terrain){.solids = arena_alloc(arena, (size_t)capacity, sizeof(Solid)),
                .moving_hulls = arena_alloc(arena, (size_t)moving_capacity, sizeof(Hull)),
                .moving_owners = arena_alloc(arena, (size_t)moving_capacity, sizeof(int32_t))};
}

void terrain_add_moving(Terrain *terrain, Shape shape, int32_t owner, Arena *arena) {
  terrain->moving_owners[terrain->moving_count] = owner;
  Hull *hull = &terrain->moving_hulls[terrain->moving_count++];
  shape.transform = transform_at(VEC_ZERO);
  *hull = hull_make_faces(&shape, arena);
  hull_make_edges(hull, VEC_ZERO, arena);
}

void terrain_add(Terrain *terrain, const Shapes *shapes, int32_t owner, Arena *arena) {
  for (int32_t piece = 0; piece < shapes->count; piece++)
    terrain->solids[terrain->count++] = (Solid){
        .shape = shapes->at[piece],
        .hull = hull_make_faces(&shapes->at[piece], arena),
        .owner = owner,
        .seam_with = -1,
        .piece = piece,
    };
}

static bool is_flat(const Solid *solid) {
  return solid->shape.form == SHAPE_BOX || solid->shape.form == SHAPE_RAMP;
}

// Raises each face of `solid` that lies just under one of `other`'s, by no more than `budget` in
// all.
static bool weld(Solid *solid, const Solid *other, double *budget) {
  bool raised = false;
  for (Plane *own = solid->hull.planes; own < solid->hull.planes + solid->hull.plane_count;
       own++, budget++)
    for (const Plane *face = other->hull.planes;
         face < other->hull.planes + other->hull.plane_count; face++) {
      if (vec_dot(own->normal, face->normal) < 1 - 1e-12)
        continue;
      double lip = plane_height(own, solid->shape.transform.origin) -
                   plane_height(face, solid->shape.transform.origin);
      if (lip <= FLUSH || lip >= *budget)
        continue;
      own->offset += lip;
      *budget -= lip;
      raised = true;
    }
  return raised;
}

static void weld_seams(Terrain *terrain) {
  enum { FLAT_FACES = 7 };

  double(*budgets)[FLAT_FACES] = memory_alloc((size_t)terrain->count, sizeof *budgets);
  for (int i = 0; i < terrain->count * FLAT_FACES; i++)
    budgets[i / FLAT_FACES][i % FLAT_FACES] = TERRAIN_SEAM;
  bool raised = true;
  for (int pass = 0; pass < WELD_PASSES && raised; pass++) {
    raised = false;
    for (int i = 0; i < terrain->count; i++) {
      Solid *solid = &terrain->solids[i];
      Bounds near = bounds_grow(shape_bounds(&solid->shape), 2 * HULL_SKIN);
      BvhQuery search = bvh_query(&terrain->bvh, near);
      for (int seen = 0; seen < WELD_MAX_NEIGHBOURS && is_flat(solid) && bvh_next(&search);
           seen++) {
        const Solid *other = &terrain->solids[search.id];
        Bounds bounds = shape_bounds(&other->shape);
        if (other == solid || !is_flat(other) || !bounds_overlap(&near, &bounds) ||
            !weld(solid, other, budgets[i]))
          continue;
        solid->seam_with = search.id;
        raised = true;
      }
    }
  }
  free(budgets);
}

void terrain_index(Terrain *terrain, Arena *arena) {
  BvhItem *items = memory_alloc((size_t)terrain->count, sizeof *items);
  for (int i = 0; i < terrain->count; i++) {
    const Solid *solid = &terrain->solids[i];
    items[i] = (BvhItem){bounds_grow(shape_bounds(&solid->shape),
                                     is_flat(solid) ? 2 * (HULL_SKIN + TERRAIN_SEAM) : HULL_MARGIN),
                         i};
  }
  terrain->bvh = bvh_build(items, terrain->count, arena);
  free(items);
  weld_seams(terrain);
  for (int i = 0; i < terrain->count; i++)
    hull_make_edges(&terrain->solids[i].hull, terrain->solids[i].shape.transform.origin, arena);
}
