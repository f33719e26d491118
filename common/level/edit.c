#include "common/level/edit.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "common/level/level_equal.h"
#include "common/level/level_finish.h"

Blueprint blueprint_make(int32_t kind) {
  Blueprint blueprint = {.kind = kind};
  assert(kind_find(kind)->params.size <= PARAMS_MAX_BYTES);
  fields_reset(&kind_find(kind)->params, blueprint.params);
  return blueprint;
}

Blueprint blueprint_of(const Entity *entity) {
  Blueprint blueprint = blueprint_make(entity->kind);
  blueprint.uid = entity->uid;
  blueprint.root = entity->root;
  if (entity->link)
    blueprint.link = *entity->link;
  memcpy(blueprint.params, entity->params, kind_of(entity)->params.size);
  return blueprint;
}

Entity blueprint_entity(const Blueprint *blueprint) {
  return (Entity){.kind = blueprint->kind,
                  .uid = blueprint->uid,
                  .root = blueprint->root,
                  .transform = root_transform(&blueprint->root),
                  .params = blueprint->params,
                  .link = blueprint->link.prop[0] ? &blueprint->link : NULL};
}

bool edit_add(Edit *edit, const Blueprint *blueprint, Error *error) {
  if (edit->count == EDIT_MAX_ENTITIES)
    return error_set(error, "too many entities at once; the limit is %d", EDIT_MAX_ENTITIES);
  edit->at = memory_reserve(edit->at, &edit->capacity, edit->count + 1, sizeof *blueprint);
  edit->at[edit->count++] = *blueprint;
  return true;
}

void edit_set_header(Edit *edit, const Level *level) {
  edit->has_header = edit->has_environment = true;
  edit->environment = level->environment;
  edit->info = level->info;
  edit->seat_count = level->seat_count;
  memcpy(edit->seats, level->seats, sizeof edit->seats);
}

Edit edit_copy(const Edit *edit) {
  Edit copy = *edit;
  copy.capacity = edit->count;
  copy.lines = dialogue_copy(&edit->lines, NULL);
  copy.at = memory_alloc((size_t)edit->count, sizeof *copy.at);
  for (int i = 0; i < edit->count; i++)
    copy.at[i] = edit->at[i];
  return copy;
}

// Where `uid` is, or would go, in an edit that is in the order of its uids.
static int place_of(const Edit *edit, int32_t uid) {
  int low = 0;
  for (int high = edit->count; low < high;) {
    int middle = (low + high) / 2;
    if (edit->at[middle].uid < uid)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static void combine_one(Edit *all, const Blueprint *next) {
  int place = place_of(all, next->uid);
  bool is_new = next->is_new;
  if (place < all->count && all->at[place].uid == next->uid) {
    is_new = all->at[place].is_new;
  } else {
    all->at = memory_reserve(all->at, &all->capacity, all->count + 1, sizeof *next);
    memmove(&all->at[place + 1], &all->at[place], (size_t)(all->count++ - place) * sizeof *next);
  }
  all->at[place] = *next;
  all->at[place].is_new = is_new;
  if (is_new && !next->kind) // The entity was added and then removed.
    memmove(&all->at[place], &all->at[place + 1], (size_t)(--all->count - place) * sizeof *next);
}

void edit_combine(Edit *all, const Edit *next) {
  for (int i = 0; i < next->count; i++)
    combine_one(all, &next->at[i]);
  if (!next->has_header)
    return;
  all->has_header = true;
  all->has_environment |= next->has_environment;
  if (next->has_environment)
    all->environment = next->environment;
  all->info = next->info;
  memcpy(all->seats, next->seats, sizeof all->seats);
}

void edit_release(Edit *edit) {
  free(edit->at);
  dialogue_release(&edit->lines);
  *edit = (Edit){0};
}

static bool matches(const Blueprint *blueprint, const Entity *entity) {
  if (!entity)
    return blueprint->kind == 0;
  Entity wanted = blueprint_entity(blueprint);
  return entity_equal(&wanted, entity) && entity_links_equal(&wanted, entity);
}

static bool has_conversation(const Level *level, const Edit *edit) {
  Dialogue present = dialogue_copy(&level->dialogue, edit->conversation);
  bool is_same = dialogue_equal(&present, &edit->lines);
  dialogue_release(&present);
  return is_same;
}

bool edit_is_in_effect(const Edit *edit, const Level *level) {
  bool is_in_effect =
      !edit->has_header || fields_equal(&level_info_table, &edit->info, &level->info);
  is_in_effect &= !edit->has_environment ||
                  fields_equal(&environment_table, &edit->environment, &level->environment);
  is_in_effect &= !edit->seat_count || edit->seat_count == level->seat_count;
  is_in_effect &= !edit->conversation[0] || has_conversation(level, edit);
  for (int seat = 0; edit->has_header && seat < level->seat_count; seat++)
    is_in_effect &= fields_equal(&seat_table, &edit->seats[seat], &level->seats[seat]);
  for (int i = 0; i < edit->count; i++)
    is_in_effect &= matches(&edit->at[i], level_find_uid(level, edit->at[i].uid));
  return is_in_effect;
}

// Checks that the level has the entities that a sorted edit changes, and makes the edit's undo.
static bool check_and_invert(const Level *level, const Edit *edit, Edit *undo, Error *error) {
  if (edit->has_header)
    edit_set_header(undo, level);
  if (edit->conversation[0]) {
    text_copy(undo->conversation, NAME_SIZE, edit->conversation);
    undo->lines = dialogue_copy(&level->dialogue, edit->conversation);
    undo->lines_place = (int32_t)real_max(dialogue_find(&level->dialogue, edit->conversation), 0);
  }
  for (const Blueprint *next = edit->at; next < edit->at + edit->count; next++) {
    const Entity *old = level_find_uid(level, next->uid);
    if (next->is_new ? old || !next->kind : !old)
      return error_set(error, "entity %d is not there any more", next->uid);
    if (next > edit->at && next[-1].uid == next->uid)
      return error_set(error, "entity %d is named twice in one edit", next->uid);
    Blueprint back = old ? blueprint_of(old) : (Blueprint){.uid = next->uid};
    back.is_new = next->kind == 0;
    edit_add(undo, &back, error);
  }
  return true;
}

static bool add_entity(Level *level, Entity model, Error *error) {
  void *params;
  Entity *entity = level_add(level, model.kind, &params, error);
  if (!entity)
    return false;
  entity->uid = model.uid;
  entity->root = model.root;
  level_link(level, entity, model.link);
  memcpy(params, model.params, kind_of(entity)->params.size);
  return true;
}

// Merges the old entities with the edit's. Both are sorted by uid, so an entity that an undo brings
// back returns to its old place.
static bool merge(Level *to, const Level *from, const Edit *edit, Error *error) {
  bool ok = true;
  for (int old = 0, next = 0; ok && (old < from->entity_count || next < edit->count);) {
    if (next == edit->count ||
        (old < from->entity_count && from->entities[old].uid < edit->at[next].uid)) {
      ok = level_keep(to, from, &from->entities[old++], error);
      continue;
    }
    const Blueprint *blueprint = &edit->at[next++];
    old += !blueprint->is_new;
    ok = !blueprint->kind || add_entity(to, blueprint_entity(blueprint), error);
  }
  return ok;
}

static Level *copy_all_but_entities(const Level *level, const Edit *edit) {
  Level *copy = level_create_edited(level);
  copy->entities = memory_reserve(copy->entities, &copy->entity_capacity,
                                  level->entity_count + edit->count, sizeof(Entity));
  memcpy(copy->key, level->key, sizeof copy->key);
  copy->info = edit->has_header ? edit->info : level->info;
  copy->environment = edit->has_environment ? edit->environment : level->environment;
  copy->tuning = level->tuning;
  copy->seat_count = edit->has_header && edit->seat_count ? edit->seat_count : level->seat_count;
  copy->revision = level->revision;
  if (copy->seat_count != level->seat_count || edit->conversation[0])
    copy->revision = copy->revision % INT32_MAX + 1;
  memcpy(copy->seats, edit->has_header ? edit->seats : level->seats, sizeof copy->seats);
  copy->dialogue = dialogue_copy(&level->dialogue, NULL);
  return copy;
}

static int compare_uids(const void *a, const void *b) {
  return ((const Blueprint *)a)->uid - ((const Blueprint *)b)->uid;
}

Level *level_edit(const Level *level, const Edit *edit, Edit *undo, Error *error) {
  Edit sorted = edit_copy(edit);
  Edit inverse = {0};
  qsort(sorted.at, (size_t)sorted.count, sizeof *sorted.at, compare_uids);
  Level *edited = copy_all_but_entities(level, edit);
  if (!check_and_invert(level, &sorted, &inverse, error) || !merge(edited, level, &sorted, error) ||
      (edit->conversation[0] && !dialogue_replace(&edited->dialogue, edit->conversation,
                                                  &edit->lines, edit->lines_place, error)) ||
      !level_finish_edit(edited, level, error)) {
    level_destroy(edited);
    edited = NULL;
  }
  edit_release(&sorted);
  if (edited && undo)
    *undo = inverse;
  else
    edit_release(&inverse);
  return edited;
}
