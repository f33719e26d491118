#include "common/level/level_finish.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "common/level/level_check.h"
#include "common/level/wiring.h"

static void find_solids(const Entity *entity, Shapes *shapes) {
  shapes->count = 0;
  if (kind_of(entity)->solids)
    kind_of(entity)->solids(entity, shapes);
}

static void find_wrapped_parts(const Entity *entity, Shapes *shapes) {
  shapes->count = 0;
  if (!kind_of(entity)->outline)
    return;
  alignas(max_align_t) unsigned char state[STATE_MAX_BYTES] = {0};
  fields_reset(&kind_of(entity)->state, state);
  kind_of(entity)->outline(entity, state, (Moment){0, 0}, shapes);
  while (shapes->count > 0 && !(shapes->at[shapes->count - 1].flags & SHAPE_WRAPPED))
    shapes->count--;
}

// Walks through the solids of the level before an edit, which are in the order of their entities.
typedef struct OldSolids {
  const Level *level;
  int next;
} OldSolids;

static int32_t next_owner_uid(const OldSolids *old) {
  const Terrain *terrain = &old->level->terrain;
  return old->next < terrain->count ? old->level->entities[terrain->solids[old->next].owner].uid
                                    : INT32_MAX;
}

// The next of a borrowed entity's solids, or NULL after the last.
static const Solid *next_old_solid(OldSolids *old, const Entity *entity) {
  while (next_owner_uid(old) < entity->uid)
    old->next++;
  return next_owner_uid(old) == entity->uid ? &old->level->terrain.solids[old->next++] : NULL;
}

static bool count_solids(const Level *level, const Level *before, int *count, int *moving_count,
                         int *line, Error *error) {
  OldSolids old = {before, 0};
  Shapes shapes;
  int spheres = 0;
  for (const Entity *entity = level->entities; entity < level->entities + level->entity_count;
       entity++) {
    if (entity->is_borrowed) {
      for (const Solid *solid; (solid = next_old_solid(&old, entity)); ++*count)
        spheres += solid->shape.form == SHAPE_SPHERE;
    } else {
      find_solids(entity, &shapes);
      for (int piece = 0; piece < shapes.count; piece++, ++*count)
        spheres += shapes.at[piece].form == SHAPE_SPHERE;
    }
    find_wrapped_parts(entity, &shapes);
    *moving_count += shapes.count;

    *line = entity->line;
    if (spheres > LEVEL_MAX_SPHERES)
      return error_set(error, "too many spheres; the limit is %d", LEVEL_MAX_SPHERES);
    if (*count + *moving_count > TERRAIN_MAX_SOLIDS)
      return error_set(error, "too many solids; the limit is %d", TERRAIN_MAX_SOLIDS);
  }
  return true;
}

static bool build_terrain(Level *level, const Level *before, int *line, Error *error) {
  int count = 0;
  int moving_count = 0;
  if (!count_solids(level, before, &count, &moving_count, line, error))
    return false;

  Terrain *terrain = &level->terrain;
  Arena *hulls = level_parts_arena(level);
  OldSolids old = {before, 0};
  Shapes shapes;
  terrain_begin(terrain, count, moving_count, &level->arena);
  for (Entity *entity = level->entities; entity < level->entities + level->entity_count; entity++) {
    if (entity->is_borrowed) {
      for (const Solid *solid; (solid = next_old_solid(&old, entity));)
        terrain_keep(terrain, solid, solid->is_borrowed || !before->is_edited, entity->index,
                     hulls);
    } else {
      find_solids(entity, &shapes);
      terrain_add(terrain, &shapes, entity->index, hulls);
    }

    find_wrapped_parts(entity, &shapes);
    entity->first_moving = count + terrain->moving_count;
    for (int piece = 0; piece < shapes.count; piece++)
      terrain_add_moving(terrain, shapes.at[piece], entity->index, &level->arena);
  }
  terrain_index(terrain, &level->arena, hulls);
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
static bool count_entity(Level *level, Entity *entity, Error *error) {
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

static void list_stateful(Level *level) {
  size_t count = 0;
  for (int kind = 1; kind < KIND_LIMIT; kind++)
    if (level->kind_counts[kind] > 0 && kind_find(kind)->state.count > 0)
      count += (size_t)level->kind_counts[kind];
  level->stateful = arena_alloc(&level->arena, count, sizeof(const Entity *));
  level->stateful_count = 0;
  for (int i = 0; (size_t)level->stateful_count < count; i++)
    if (kind_of(&level->entities[i])->state.count > 0)
      level->stateful[level->stateful_count++] = &level->entities[i];
}

static int compare_ids(const void *left, const void *right) {
  const Entity *a = *(const Entity *const *)left;
  const Entity *b = *(const Entity *const *)right;
  int order = text_compare_names(a->root.id, b->root.id);
  return order ? order : a->index - b->index;
}

static void index_ids(Level *level) {
  size_t count = 0;
  for (int i = 0; i < level->entity_count; i++)
    count += level->entities[i].root.id[0] != '\0';
  level->named = arena_alloc(&level->arena, count + 1, sizeof(const Entity *));
  level->named_count = 0;
  for (int i = 0; (size_t)level->named_count < count; i++)
    if (level->entities[i].root.id[0])
      level->named[level->named_count++] = &level->entities[i];
  qsort(level->named, count, sizeof(const Entity *), compare_ids);
}

// `before` is NULL unless the level is an edit.
static bool finish(Level *level, const Level *before, int *line, Error *error) {
  memset(level->kind_counts, 0, sizeof level->kind_counts);
  level->body_count = level->crumb_count = level->authored_count = 0;
  level->needs = 0;
  level->bodies = arena_alloc(&level->arena, LEVEL_MAX_BODIES, sizeof(const Entity *));

  // Check and count each entity by itself.
  for (int i = 0; i < level->entity_count; i++) {
    Entity *entity = &level->entities[i];
    *line = entity->line;
    if (!entity->is_borrowed) {
      entity->transform = root_transform(&entity->root);
      if (kind_of(entity)->check && !kind_of(entity)->check(entity, error))
        return false;
    }
    if (!count_entity(level, entity, error))
      return false;
  }

  // Build the indices, and check the level as a whole.
  list_stateful(level);
  index_ids(level);
  if (!wiring_index(level, line, error) || !build_terrain(level, before, line, error))
    return false;
  index_reaches(level);
  return level_check(level, line, error);
}

bool level_finish(Level *level, int *line, Error *error) {
  return finish(level, NULL, line, error);
}

bool level_finish_edit(Level *level, const Level *before, Error *error) {
  int line;
  return finish(level, before, &line, error);
}
