#include "common/collide/terrain.h"

#include <stdlib.h>

enum { WELD_PASSES = 4, WELD_MAX_NEIGHBOURS = 256, FLAT_FACES = 7 };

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

void terrain_keep(Terrain *terrain, const Solid *old, bool will_last, int32_t owner, Arena *arena) {
  Solid *solid = &terrain->solids[terrain->count++];
  *solid = *old;
  solid->owner = owner;
  solid->seam_with = -1;
  solid->is_borrowed = will_last && old->seam_with < 0;
  if (!solid->is_borrowed)
    solid->hull = hull_make_faces(&solid->shape, arena);
}

static bool is_flat(const Solid *solid) {
  return solid->shape.form == SHAPE_BOX || solid->shape.form == SHAPE_RAMP;
}

typedef struct Welding {
  Terrain *terrain;
  Arena *hulls;
  double (*budgets)[FLAT_FACES]; // How much farther each solid's faces may go.
  bool *is_unsettled; // False for a borrowed solid with nothing new near it: it is skipped.
} Welding;

static Bounds weld_reach(const Solid *solid) {
  return bounds_grow(shape_bounds(&solid->shape), 2 * HULL_SKIN);
}

static void unsettle_neighbours(Welding *welding, const Solid *solid) {
  for (BvhQuery search = bvh_query(&welding->terrain->bvh, weld_reach(solid)); bvh_next(&search);)
    welding->is_unsettled[search.id] = true;
}

// Raises each face of a solid that lies just under one of `other`'s, by under TERRAIN_SEAM in all.
static bool weld(Welding *welding, int index, const Solid *other) {
  Solid *solid = &welding->terrain->solids[index];
  Vec3 centre = solid->shape.transform.origin;
  bool is_raised = false;
  for (int own = 0; own < solid->hull.plane_count; own++)
    for (const Plane *face = other->hull.planes;
         face < other->hull.planes + other->hull.plane_count; face++) {
      if (vec_dot(solid->hull.planes[own].normal, face->normal) < 1 - 1e-12)
        continue;
      double lip = plane_height(&solid->hull.planes[own], centre) - plane_height(face, centre);
      if (lip <= FLUSH || lip >= welding->budgets[index][own])
        continue;

      if (solid->is_borrowed)
        solid->hull = hull_make_faces(&solid->shape, welding->hulls);
      solid->is_borrowed = false;
      solid->hull.planes[own].offset += lip;
      welding->budgets[index][own] -= lip;
      is_raised = true;
    }
  return is_raised;
}

static bool weld_to_neighbours(Welding *welding, int index) {
  Solid *solids = welding->terrain->solids;
  Solid *solid = &solids[index];
  Bounds near = weld_reach(solid);
  BvhQuery search = bvh_query(&welding->terrain->bvh, near);
  bool is_raised = false;
  int seen = 0;
  for (; seen < WELD_MAX_NEIGHBOURS && bvh_next(&search); seen++) {
    const Solid *other = &solids[search.id];
    Bounds bounds = shape_bounds(&other->shape);
    if (other == solid || !is_flat(other) || !bounds_overlap(&near, &bounds) ||
        !weld(welding, index, other))
      continue;
    solid->seam_with = search.id;
    is_raised = true;
  }
  solid->is_crowded = seen == WELD_MAX_NEIGHBOURS;
  return is_raised;
}

static void weld_seams(Terrain *terrain, Arena *hulls) {
  Welding welding = {terrain, hulls, memory_alloc((size_t)terrain->count, sizeof *welding.budgets),
                     memory_alloc((size_t)terrain->count, sizeof(bool))};

  // Choose the solids to look at: after an edit, the new ones and their neighbours.
  bool any_borrowed = false;
  for (int i = 0; i < terrain->count; i++) {
    const Solid *solid = &terrain->solids[i];
    for (int face = 0; face < FLAT_FACES; face++)
      welding.budgets[i][face] = TERRAIN_SEAM;
    welding.is_unsettled[i] = !solid->is_borrowed || solid->is_crowded;
    any_borrowed |= solid->is_borrowed;
  }
  for (int i = 0; any_borrowed && i < terrain->count; i++)
    if (!terrain->solids[i].is_borrowed)
      unsettle_neighbours(&welding, &terrain->solids[i]);

  // Raising one face can make a lip at the next, so repeat until none is raised.
  bool any_raised = true;
  for (int pass = 0; pass < WELD_PASSES && any_raised; pass++) {
    any_raised = false;
    for (int i = 0; i < terrain->count; i++) {
      const Solid *solid = &terrain->solids[i];
      bool was_borrowed = solid->is_borrowed;
      if (welding.is_unsettled[i] && is_flat(solid))
        any_raised |= weld_to_neighbours(&welding, i);
      if (was_borrowed && !solid->is_borrowed)
        unsettle_neighbours(&welding, solid);
    }
  }
  free(welding.is_unsettled);
  free(welding.budgets);
}

void terrain_index(Terrain *terrain, Arena *arena, Arena *hulls) {
  BvhItem *items = memory_alloc((size_t)terrain->count, sizeof *items);
  for (int i = 0; i < terrain->count; i++) {
    const Solid *solid = &terrain->solids[i];
    items[i] = (BvhItem){bounds_grow(shape_bounds(&solid->shape),
                                     is_flat(solid) ? 2 * (HULL_SKIN + TERRAIN_SEAM) : HULL_MARGIN),
                         i};
  }
  terrain->bvh = bvh_build(items, terrain->count, arena);
  free(items);

  weld_seams(terrain, hulls);
  for (Solid *solid = terrain->solids; solid < terrain->solids + terrain->count; solid++)
    if (!solid->is_borrowed)
      hull_make_edges(&solid->hull, solid->shape.transform.origin, hulls);
}
