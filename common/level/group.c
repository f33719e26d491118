#include "common/level/group.h"

#include <string.h>

#include "common/base/text.h"
#include "common/level/level_yaml.h"

enum { SIGNAL_FLAGS = FIELD_EMITS | FIELD_LISTENS, STEM_LENGTH = NAME_SIZE - 9 };

// To a millionth, so that a saved level has 0.3 and not 0.30000000000000004.
static double tidy(double value) {
  return real_round(value * 1e6) / 1e6;
}

static void move_place(Vec3 *at, double *yaw, const Transform *transform, double turn) {
  Vec3 moved = transform_point(transform, *at);
  *at = (Vec3){tidy(moved.x), tidy(moved.y), tidy(moved.z)};
  *yaw = turn == 0 ? *yaw : tidy(remainder(*yaw + turn, 360));
}

void group_move(Edit *group, Vec3 at, double yaw) {
  for (int i = 0; i < group->count; i++)
    blueprint_move(&group->at[i], at, yaw);
}

void blueprint_move(Blueprint *blueprint, Vec3 at, double yaw) {
  Transform transform = transform_rotated(at, (Vec3){0, yaw, 0});
  move_place(&blueprint->root.at, &blueprint->root.yaw, &transform, yaw);
  if (blueprint->link.prop[0])
    move_place(&blueprint->link.at, &blueprint->link.yaw, &transform, yaw);
}

void group_turn(Edit *group, Vec3 pivot, double yaw) {
  group_move(group, vec_scale(pivot, -1), 0);
  group_move(group, pivot, yaw);
}

// The highest N among the entity's names that are "stem-N".
static double highest_number(const Entity *entity, const char *stem) {
  const FieldTable *table = &kind_of(entity)->params;
  size_t length = strlen(stem);
  double highest = 0;
  for (int i = 0; i <= table->count; i++) {
    if (i < table->count && !(table->fields[i].flags & SIGNAL_FLAGS))
      continue;
    const char *name =
        i < table->count ? field_of(&table->fields[i], entity->params) : entity->root.id;
    double number;
    if (strncmp(name, stem, length) == 0 && name[length] == '-' &&
        text_to_real(name + length + 1, &number) && number < 9999999)
      highest = real_max(highest, number);
  }
  return highest;
}

// Gives "door" or "door-2" a number that neither the level nor the group has used: "door-3".
static void make_unused_name(const Level *level, const Edit *group, const char *old,
                             char name[NAME_SIZE]) {
  char stem[STEM_LENGTH + 1];
  text_copy(stem, sizeof stem, old);
  char *dash = strrchr(stem, '-');
  if (dash && !dash[1 + strspn(dash + 1, "0123456789")])
    *dash = '\0';
  double highest = 0;
  for (int i = 0; i < level->entity_count; i++)
    highest = real_max(highest, highest_number(&level->entities[i], stem));
  for (int i = 0; i < group->count; i++) {
    Entity entity = blueprint_entity(&group->at[i]);
    highest = real_max(highest, highest_number(&entity, stem));
  }
  text_format(name, NAME_SIZE, "%s-%d", stem, (int)highest + 1);
}

void level_unused_name(const Level *level, const char *stem, char name[NAME_SIZE]) {
  make_unused_name(level, &(Edit){0}, stem, name);
}

// Returns FIELD_EMITS and FIELD_LISTENS, as `from` uses the signal. If `to` is given, each of those
// uses becomes `name` there.
static unsigned visit_signal(const Edit *from, const char *signal, Edit *to, const char *name) {
  unsigned uses = 0;
  for (int i = 0; i < from->count; i++) {
    const FieldTable *table = &kind_find(from->at[i].kind)->params;
    for (const Field *field = table->fields; field < fields_end(table); field++) {
      if (!(field->flags & SIGNAL_FLAGS) ||
          strcmp(field_of(field, from->at[i].params), signal) != 0)
        continue;
      uses |= field->flags & SIGNAL_FLAGS;
      if (to)
        text_copy(field_in(field, to->at[i].params), NAME_SIZE, name);
    }
  }
  return uses;
}

void group_make_names_unique(Edit *group, const Level *level, bool keeps_outer_wiring) {
  Edit before = edit_copy(group);
  for (int i = 0; i < group->count; i++) {
    Blueprint *blueprint = &group->at[i];
    const FieldTable *table = &kind_find(blueprint->kind)->params;
    char name[NAME_SIZE];
    blueprint->is_new = true;
    if (level_find(level, blueprint->root.id)) {
      make_unused_name(level, group, blueprint->root.id, name);
      text_copy(blueprint->root.id, NAME_SIZE, name);
    }
    for (const Field *field = table->fields; field < fields_end(table); field++) {
      char *text = field_in(field, blueprint->params);
      const char *old = field_of(field, before.at[i].params);
      if (field->flags & FIELD_SAYS && dialogue_find(&level->dialogue, text) < 0)
        text[0] = '\0';
      if (!(field->flags & SIGNAL_FLAGS) || !old[0] || strcmp(text, old) != 0)
        continue;
      if (keeps_outer_wiring && visit_signal(&before, old, NULL, NULL) != SIGNAL_FLAGS)
        continue;
      make_unused_name(level, group, old, name);
      visit_signal(&before, old, group, name);
    }
  }
  edit_release(&before);
}

bool group_from_yaml(Edit *group, Source source, Error *error) {
  Level *parts = level_parts_from_yaml(source, TEMPLATE_FORMAT, error);
  bool ok = parts && (parts->entity_count > 0 ||
                      error_set(error, "%s: entities: there are none", source.name));
  for (int i = 0; ok && i < parts->entity_count; i++) {
    Blueprint blueprint = blueprint_of(&parts->entities[i]);
    blueprint.link = (PropLink){0}; // The level may have another prop of that name.
    ok = edit_add(group, &blueprint, error) || error_prefix(error, "%s: ", source.name);
  }
  level_destroy(parts);
  return ok;
}
