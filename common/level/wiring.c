#include "common/level/wiring.h"

#include <stdlib.h>
#include <string.h>

#define FOR_EACH_PARAM(field, entity)                                                              \
  for (const Field *field = kind_of(entity)->params.fields;                                        \
       field < fields_end(&kind_of(entity)->params); field++)

// The signal that a param names, if the param has this flag and is set.
static const char *signal_in(const Entity *entity, const Field *field, unsigned flag) {
  const char *name = field_of(field, entity->params);
  return field->flags & flag && name[0] ? name : NULL;
}

static bool has_signal(const Entity *entity, unsigned flag) {
  FOR_EACH_PARAM (field, entity)
    if (signal_in(entity, field, flag))
      return true;
  return false;
}

static bool index_listeners(Level *level, int *line, Error *error) {
  level->listeners = arena_alloc(&level->arena, LEVEL_MAX_LISTENERS, sizeof *level->listeners);
  level->listener_count = 0;
  for (int i = 0; i < level->entity_count; i++) {
    if (!has_signal(&level->entities[i], FIELD_LISTENS))
      continue;
    *line = level->entities[i].line;
    if (level->listener_count == LEVEL_MAX_LISTENERS)
      return error_set(error, "too many entities listen to signals; the limit is %d",
                       LEVEL_MAX_LISTENERS);
    level->listeners[level->listener_count++] = i;
  }
  return true;
}

static int compare_senders(const void *left, const void *right) {
  const Sender *a = left;
  const Sender *b = right;
  int order = strcmp(a->name, b->name);
  return order ? order : a->entity->index - b->entity->index;
}

// With `senders` NULL, it only counts them.
static int list_senders(const Level *level, Sender *senders) {
  int count = 0;
  for (const Entity *entity = level->entities; entity < level->entities + level->entity_count;
       entity++)
    FOR_EACH_PARAM (field, entity) {
      const char *name = signal_in(entity, field, FIELD_EMITS);
      if (name && senders)
        senders[count] = (Sender){name, entity};
      count += name != NULL;
    }
  return count;
}

// The number of senders whose names sort before `name`, or with `or_equal`, not after it.
static int count_before(const Level *level, const char *name, bool or_equal) {
  int low = 0;
  for (int high = level->sender_count; low < high;) {
    int middle = (low + high) / 2;
    if (strcmp(level->senders[middle].name, name) < or_equal)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

int wiring_find_senders(const Level *level, const char *name, const Sender **first) {
  int start = count_before(level, name, false);
  *first = level->senders + start;
  return count_before(level, name, true) - start;
}

typedef enum Visit { NOT_VISITED, VISITING, VISITED } Visit;

static bool relays(const Entity *entity) {
  return kind_of(entity)->relays && kind_of(entity)->relays(entity);
}

// A topological sort by depth-first search: it lists a follower after all the logic that feeds it.
static bool list_follower(Level *level, const Entity *entity, Visit *visits, int *line,
                          Error *error) {
  *line = entity->line;
  if (visits[entity->index] == VISITING)
    return error_set(error,
                     "signal: %s is in a loop, in which its own signal comes back to it; a loop "
                     "must go through a `delay`",
                     ENTITY_TITLE(entity));
  if (visits[entity->index] == VISITED || !has_signal(entity, FIELD_FOLLOWS))
    return true;

  visits[entity->index] = VISITING;
  FOR_EACH_PARAM (field, entity) {
    const char *name = signal_in(entity, field, FIELD_LISTENS);
    const Sender *senders = NULL;
    int count = name ? wiring_find_senders(level, name, &senders) : 0;
    *line = entity->line;
    if (count > LEVEL_MAX_SENDERS)
      return error_set(error, "%s: %s follows '%s', which %d entities send; the limit is %d",
                       field->name, ENTITY_TITLE(entity), name, count, LEVEL_MAX_SENDERS);
    for (int i = 0; i < count && relays(entity); i++)
      if (relays(senders[i].entity) &&
          !list_follower(level, senders[i].entity, visits, line, error))
        return false;
  }
  visits[entity->index] = VISITED;
  level->followers[level->follower_count++] = entity->index;
  return true;
}

bool wiring_index(Level *level, int *line, Error *error) {
  if (!index_listeners(level, line, error))
    return false;

  level->senders =
      arena_alloc(&level->arena, (size_t)list_senders(level, NULL) + 1, sizeof(Sender));
  level->sender_count = list_senders(level, level->senders);
  qsort(level->senders, (size_t)level->sender_count, sizeof(Sender), compare_senders);

  // The logic comes first, and then what only obeys it.
  level->followers =
      arena_alloc(&level->arena, (size_t)level->listener_count + 1, sizeof *level->followers);
  level->follower_count = 0;
  Visit *visits = memory_alloc((size_t)level->entity_count, sizeof *visits);
  bool ok = true;
  for (int pass = 0; pass < 2; pass++)
    for (int i = 0; i < level->listener_count && ok; i++) {
      const Entity *entity = &level->entities[level->listeners[i]];
      if (pass == 1 || relays(entity))
        ok = list_follower(level, entity, visits, line, error);
    }
  free(visits);
  return ok;
}
