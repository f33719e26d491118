#include "common/level/level_check.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/level/crowding.h"
#include "common/motion/rope.h"

static const double CROWD_REACH = 1.2;

static bool check_ids(const Level *level, int *line, Error *error) {
  for (int i = 1; i < level->named_count; i++) {
    const Entity *entity = level->named[i];
    if (strcmp(level->named[i - 1]->root.id, entity->root.id) != 0)
      continue;
    *line = entity->line;
    return error_set(error, "id: '%s' is already used by %s; each id names one entity",
                     entity->root.id, ENTITY_MENTION(level->named[i - 1]));
  }
  return true;
}

static bool check_centres(const Level *level, const bool *suspects, int *line, Error *error) {
  const Terrain *terrain = &level->terrain;
  for (const Solid *solid = terrain->solids; solid < terrain->solids + terrain->count; solid++) {
    if (!suspects[solid - terrain->solids])
      continue;
    int crowd = 0;
    *line = level->entities[solid->owner].line;
    for (BvhQuery search =
             bvh_query(&terrain->bvh, bounds_around(solid->shape.transform.origin, CROWD_REACH));
         bvh_next(&search);)
      if (++crowd > LEVEL_MAX_CROWD)
        return error_set(error, "at: too many solids crowd this spot; the limit is %d",
                         LEVEL_MAX_CROWD);
  }
  return true;
}

static bool check_overlap(const Level *level, const bool *solids, const bool *entities, int *line,
                          Error *error) {
  int solid = crowding_find(&level->terrain.bvh, level->terrain.count, solids);
  int entity = solid >= 0 ? level->terrain.solids[solid].owner
                          : crowding_find(&level->reaches, level->entity_count, entities);
  if (entity < 0)
    return true;
  *line = level->entities[entity].line;
  return error_set(error, "at: too many %s overlap here; the limit is %d",
                   solid >= 0 ? "solids" : "traps and zones", LEVEL_MAX_OVERLAP);
}

// After an edit, an unchanged entity has already passed, so it is checked again only if something
// new is near it.
static bool check_crowding(const Level *level, int *line, Error *error) {
  const Terrain *terrain = &level->terrain;
  bool *solids = memory_alloc((size_t)terrain->count, sizeof(bool));
  bool *entities = memory_alloc((size_t)level->entity_count, sizeof(bool));
  for (int i = 0; i < level->entity_count; i++)
    entities[i] = !level->entities[i].is_borrowed;
  for (int i = 0; i < terrain->count; i++)
    solids[i] = entities[terrain->solids[i].owner];
  if (level->is_edited) {
    crowding_add_neighbours(&terrain->bvh, terrain->count, CROWD_REACH, solids);
    crowding_add_neighbours(&level->reaches, level->entity_count, 0, entities);
  }

  bool has_room = check_centres(level, solids, line, error) &&
                  check_overlap(level, solids, entities, line, error);
  free(entities);
  free(solids);
  return has_room;
}

static bool check_clear(const Level *level, Vec3 place, Error *error) {
  const Solid *solid = level_solid_at(level, place);
  return !solid || error_set(error, "at: a character would start inside %s; move it clear",
                             ENTITY_MENTION(&level->entities[solid->owner]));
}

static bool check_seats(const Level *level, int *line, Error *error) {
  *line = level->seats[0].line;
  if (level->seat_count < 1)
    return error_set(error, "seats: there are none; a level has 1 to %d", SEATS_MAX);
  if (level->info.min_players > level->seat_count)
    return error_set(error, "min_players: %d is not allowed; there are only %d seats",
                     level->info.min_players, level->seat_count);
  double longest = rope_stage_limit(&level->tuning, ROPE_STAGES);
  for (const Seat *seat = level->seats; seat < level->seats + level->seat_count; seat++) {
    *line = seat->line;
    if (!check_clear(level, seat->at, error))
      return false;
    if (seat > level->seats && vec_distance(seat[-1].at, seat->at) > longest)
      return error_set(error,
                       "at: this seat is %.1f from its neighbour; the rope allows at most %g",
                       vec_distance(seat[-1].at, seat->at), longest);
  }
  return true;
}

static bool check_checkpoints(const Level *level, int *line, Error *error) {
  for (const Entity *entity = level->entities; entity < level->entities + level->entity_count;
       entity++) {
    if (!kind_of(entity)->is_start)
      continue;
    *line = entity->line;
    Vec3 places[SEATS_MAX];
    if (!level_start_places(level, entity, places))
      return error_set(error,
                       "at: the team needs level ground below a checkpoint, %d characters wide",
                       level->seat_count);
    for (int seat = 0; seat < level->seat_count; seat++)
      if (!check_clear(level, places[seat], error))
        return false;
  }
  return true;
}

static int compare_names(const void *left, const void *right) {
  return text_compare_names(left, right);
}

static bool check_names_of_conversations(const Level *level, char (*sorted)[NAME_SIZE], int *line,
                                         Error *error) {
  for (const Entity *entity = level->entities; entity < level->entities + level->entity_count;
       entity++)
    for (int i = 0; i < kind_of(entity)->params.count; i++) {
      const Field *field = &kind_of(entity)->params.fields[i];
      const char *name = field_of(field, entity->params);
      *line = entity->line;
      if (field->flags & FIELD_SAYS && name[0] &&
          !bsearch(name, sorted, (size_t)level->dialogue.count, NAME_SIZE, compare_names))
        return error_set(error,
                         "%s: there is no conversation '%s' in the level's .dialogue.yaml file",
                         field->name, name);
    }
  return true;
}

static bool check_conversations(const Level *level, int *line, Error *error) {
  size_t count = (size_t)level->dialogue.count;
  char(*names)[NAME_SIZE] = memory_alloc(count, NAME_SIZE);
  for (size_t i = 0; i < count; i++)
    text_copy(names[i], NAME_SIZE, level->dialogue.lines[i].conversation);
  qsort(names, count, NAME_SIZE, compare_names);
  bool ok = check_names_of_conversations(level, names, line, error);
  free(names);
  return ok;
}

bool level_check(const Level *level, int *line, Error *error) {
  return check_ids(level, line, error) && check_conversations(level, line, error) &&
         check_crowding(level, line, error) && check_seats(level, line, error) &&
         check_checkpoints(level, line, error);
}
