#include "client/view/scenery.h"

#include <stdlib.h>

#include "client/kinds/client_kind.h"
#include "client/render/model.h"

static const double PATCH = 32; // The width of a neighbourhood.
// Anything this big on two axes is a wall or ceiling of the room.
static const double ROOM_SIZED = 48;

typedef struct PatchEntry {
  const Entity *entity;
  int64_t patch;
} PatchEntry;

static int compare_pieces(const void *left, const void *right) {
  const PatchEntry *a = left;
  const PatchEntry *b = right;
  if (a->patch != b->patch)
    return a->patch < b->patch ? -1 : 1;
  return a->entity->index - b->entity->index;
}

// The room's own shell would put everything in shadow, so it casts none.
static bool is_room_shell(const Mesh *mesh) {
  Bounds bounds = mesh_bounds(mesh);
  Vec3 size = vec_sub(bounds.high, bounds.low);
  return (size.x >= ROOM_SIZED) + (size.y >= ROOM_SIZED) + (size.z >= ROOM_SIZED) >= 2;
}

int scenery_build(Renderer *renderer, const Models *models, const Level *level) {
  // Sort the entities by the square of the ground that they stand in.
  PatchEntry *pieces = memory_alloc((size_t)level->entity_count, sizeof *pieces);
  size_t count = 0;
  for (const Entity *entity = level->entities; entity < level->entities + level->entity_count;
       entity++)
    if (client_kind_of(entity)->build)
      pieces[count++] =
          (PatchEntry){entity, (int64_t)floor(entity->root.at.z / PATCH + 0.5) * 65536 +
                                   (int64_t)floor(entity->root.at.x / PATCH + 0.5)};
  qsort(pieces, count, sizeof *pieces, compare_pieces);

  // Each square becomes one batch, except for glass and the room's shell, which have one each.
  Mesh patch = {0};
  Mesh shell = {0};
  Mesh glass = {0};
  Mesh piece = {.library = models, .coarse = models_are_coarse(models)};
  int triangles = 0;
  int left_out = 0;
  renderer_clear_scenery(renderer);
  for (size_t i = 0; i < count; i++) {
    const Entity *entity = pieces[i].entity;
    mesh_clear(&piece);
    if (triangles < SCENERY_MAX_TRIANGLES)
      client_kind_of(entity)->build(entity, &piece);
    else
      left_out++;
    triangles += mesh_triangle_cost(&piece);
    mesh_move_pattern(&piece, &glass, MATERIAL_GLASS);
    mesh_append(is_room_shell(&piece) ? &shell : &patch, &piece, transform_at(VEC_ZERO), 0);
    if (i + 1 < count && pieces[i + 1].patch == pieces[i].patch)
      continue;
    renderer_add_scenery(renderer, &patch, true);
    mesh_clear(&patch);
  }

  renderer_add_scenery(renderer, &shell, false);
  renderer_set_glass(renderer, &glass);
  mesh_release(&glass);
  mesh_release(&patch);
  mesh_release(&shell);
  mesh_release(&piece);
  free(pieces);
  return left_out;
}
