#include "common/level/level_finish.h"

#include <stdlib.h>

#include "common/level/level_check.h"
#include "common/level/wiring.h"
#include <stdalign.h>
#include <string.h>

static Shapes solids_of(const Entity *entity) {
  Shapes shapes = {0};
  if (kind_of(entity)->solids)
    kind_of(entity)->solids(entity, &shapes);
  return shapes;
}

static Shapes wrapped_parts_of(const Entity *entity) {
  Shapes shapes = {0};
  if (!kind_of(entity)->outline)
    return shapes;
  alignas(max_align_t) unsigned char state[STATE_MAX_BYTES] = {0};
  fields_reset(&kind_of(entity)->state, state);
  kind_of(entity)->outline(entity, state, (Moment){0, 0}, &shapes);
  while (shapes.count > 0 && !(shapes.at[shapes.count - 1].flags & SHAPE_WRAPPED))
    shapes.count--;
  return shapes;
}

static bool build_terrain(Level *level, int *line, Error *error) {
  int count = 0;
  int moving_count = 0;
  int spheres = 0;
  for (int i = 0; i < level->entity_count; i++) {
    Shapes shapes = solids_of(&level->entities[i]);
    count += shapes.count;
    moving_count += wrapped_parts_of(&level->entities[i]).count;
    for (int piece = 0; piece < shapes.count; piece++)
      spheres += shapes.at[piece].form == SHAPE_SPHERE;
    *line = level->entities[i].line;
    if (spheres > LEVEL_MAX_SPHERES)
      return error_set(error, "too many spheres; the limit is %d", LEVEL_MAX_SPHERES);
    if (count + moving_count > TERRAIN_MAX_SOLIDS)
      return error_set(error, "too many solids; the limit is %d", TERRAIN_MAX_SOLIDS);
  }
  terrain_begin(&level->terrain, count, moving_count, &level->arena);
  for (int i = 0; i < level->entity_count; i++) {
    Shapes shapes = solids_of(&level->entities[i]);
    terrain_add(&level->terrain, &shapes, i, &level->arena);
    shapes = wrapped_parts_of(&level->entities[i]);
    level->entities[i].first_moving = count + level->terrain.moving_count;
    for (int piece = 0; piece < shapes.count; piece++)
      terrain_add_moving(&level->terrain, shapes.at[piece], i, &level->arena);
  }
  terrain_index(&level->terrain, &level->arena);
  return true;
}

static void index_reaches(Level *level) {
  BvhItem *items = memory_alloc((size_t)level->entity_count, sizeof *items);
  int count = 0;
  for (const Entity *entity = level->entities; entity < level->entities + level->entity_count;
       entity++)
    if (kind_of(entity)->reach)
      items[count++] = (BvhItem){kind_of(entity)->reach(entity), entity->index};
  level->reaches = bvh_build(items, count, &level->arena);
  free(items);
}

// Counts one entity against the limits of its kind, and notes what it needs of a client.
static bool enlist(Level *level, Entity *entity, Error *error) {
  const Kind *kind = kind_of(entity);
  if (++level->kind_counts[entity->kind] > kind->most && kind->most)
    return error_set(error, "%s is one too many; a level may have %d of its kind",
                     ENTITY_TITLE(entity), kind->most);
  if (kind->body && level->body_count == LEVEL_MAX_BODIES)
    return error_set(error, "%s is one too many; a level may have %d marbles and roaches in all",
                     ENTITY_TITLE(entity), LEVEL_MAX_BODIES);
  if (kind->body) {
    entity->body = level->body_count;
    level->bodies[level->body_count++] = entity;
  }
  level->authored_count += entity->uid < FIRST_DERIVED_UID;
  level->crumb_count += kind->is_collectible;
  level->needs |= kind->needs ? kind->needs(entity) : 0;
  return true;
}

bool level_finish(Level *level, int *line, Error *error) {
  memset(level->kind_counts, 0, sizeof level->kind_counts);
  level->body_count = level->crumb_count = level->authored_count = 0;
  level->needs = 0;
  level->bodies = arena_alloc(&level->arena, LEVEL_MAX_BODIES, sizeof(const Entity *));
  for (int i = 0; i < level->entity_count; i++) {
    Entity *entity = &level->entities[i];
    entity->transform = root_transform(&entity->root);
    *line = entity->line;
    if ((kind_of(entity)->check && !kind_of(entity)->check(entity, error)) ||
        !enlist(level, entity, error))
      return false;
  }
  if (!wiring_index(level, line, error) || !build_terrain(level, line, error))
    return false;
  index_reaches(level);
  return level_check(level, line, error);
}
