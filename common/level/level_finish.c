#include "common/level/level_finish.h"

#include <stdlib.h>

#include "common/level/level_check.h"

static Shapes solids_of(const Entity *entity) {
  Shapes shapes = {0};
  if (kind_of(entity)->solids)
    kind_of(entity)->solids(entity, &shapes);
  return shapes;
}

static bool build_terrain(Level *level, int *line, Error *error) {
  int count = 0;
  int spheres = 0;
  for (int i = 0; i < level->entity_count; i++) {
    Shapes shapes = solids_of(&level->entities[i]);
    count += shapes.count;
    for (int piece = 0; piece < shapes.count; piece++)
      spheres += shapes.at[piece].form == SHAPE_SPHERE;
    *line = level->entities[i].line;
    if (spheres > LEVEL_MAX_SPHERES)
      return error_set(error, "too many spheres; the limit is %d", LEVEL_MAX_SPHERES);
    if (count > TERRAIN_MAX_SOLIDS)
      return error_set(error, "too many solids; the limit is %d", TERRAIN_MAX_SOLIDS);
  }
  terrain_begin(&level->terrain, count, &level->arena);
  for (int i = 0; i < level->entity_count; i++) {
    Shapes shapes = solids_of(&level->entities[i]);
    terrain_add(&level->terrain, &shapes, i, &level->arena);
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

static bool is_listener(const Entity *entity) {
  const FieldTable *params = &kind_of(entity)->params;
  for (const Field *field = params->fields; field < params->fields + params->count; field++)
    if (field->flags & FIELD_LISTENS && *(const char *)field_of(field, entity->params))
      return true;
  return false;
}

static bool index_listeners(Level *level, int *line, Error *error) {
  level->listeners = arena_alloc(&level->arena, LEVEL_MAX_LISTENERS, sizeof *level->listeners);
  level->listener_count = 0;
  for (int i = 0; i < level->entity_count; i++) {
    if (!is_listener(&level->entities[i]))
      continue;
    *line = level->entities[i].line;
    if (level->listener_count == LEVEL_MAX_LISTENERS)
      return error_set(error, "too many entities listen to signals; the limit is %d",
                       LEVEL_MAX_LISTENERS);
    level->listeners[level->listener_count++] = i;
  }
  return true;
}

bool level_finish(Level *level, int *line, Error *error) {
  for (int i = 0; i < level->entity_count; i++) {
    Entity *entity = &level->entities[i];
    entity->transform = root_transform(&entity->root);
    *line = entity->line;
    if (kind_of(entity)->check && !kind_of(entity)->check(entity, error))
      return false;
  }
  if (!index_listeners(level, line, error) || !build_terrain(level, line, error))
    return false;
  index_reaches(level);
  return level_check(level, line, error);
}
