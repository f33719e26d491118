#include "common/level/props.h"

#include <stdlib.h>
#include <string.h>

#include "common/level/level_equal.h"

static bool continues_copy(const Entity *before, const Entity *entity) {
  return entity->link && entity_links_equal(before, entity) &&
         before->link->part < entity->link->part;
}

EntityRun prop_copy_of(const Level *level, const Entity *entity) {
  const Entity *first = entity;
  const Entity *end = entity + 1;
  while (first > level->entities && continues_copy(first - 1, first))
    first--;
  while (end < level->entities + level->authored_count && continues_copy(end - 1, end))
    end++;
  return (EntityRun){first, (int)(end - first)};
}

static double rounded(double value) {
  const double steps = real_round(1 / PLACE_PRECISION);
  return real_round(value * steps) / steps + 0.0; // Adding zero turns -0 into 0.
}

// A root as seen from the place of its copy.
static Root local_root(Root root, const PropLink *link) {
  Transform copy = transform_rotated(link->at, (Vec3){0, link->yaw, 0});
  Vec3 at = transform_local_point(&copy, root.at);
  root.at = (Vec3){rounded(at.x), rounded(at.y), rounded(at.z)};
  root.yaw = rounded(remainder(root.yaw - link->yaw, 360));
  return root;
}

static Root placed_root(Root local, const PropLink *link) {
  Transform copy = transform_rotated(link->at, (Vec3){0, link->yaw, 0});
  local.at = transform_point(&copy, local.at);
  local.yaw = fmod(local.yaw + link->yaw, 360);
  return local;
}

// The field through which a part takes the colour of its copy; or NULL if it has its own.
static const Field *inherited_color(const Blueprint *part) {
  const Field *color = kind_field_with(part->kind, FIELD_COLOR);
  return color && field_get_whole(color, part->params) == (int64_t)color->initial[0] ? color : NULL;
}

static Blueprint part_of(const Entity *entity) {
  Blueprint part = blueprint_of(entity);
  part.root = local_root(entity->root, entity->link);
  part.link = (PropLink){.part = entity->link->part};
  text_copy(part.link.prop, NAME_SIZE, entity->link->prop);

  const Field *color = kind_field_with(part.kind, FIELD_COLOR);
  if (color && entity->link->color && field_get_whole(color, part.params) == entity->link->color)
    field_reset(color, part.params);
  return part;
}

// A red part of a red copy may inherit its colour, or be red in every copy. The first copy cannot
// tell which, so it is taken to inherit until a later copy shows otherwise.
static void learn_colors(Prop *prop, EntityRun copy) {
  for (int i = 0; i < copy.count && copy.count == prop->count; i++) {
    Blueprint seen = part_of(&copy.first[i]);
    const Field *color = seen.kind == prop->parts[i].kind ? inherited_color(&prop->parts[i]) : NULL;
    if (color)
      memcpy(field_in(color, prop->parts[i].params), field_of(color, seen.params), color->size);
  }
}

const Prop *props_find(const Props *props, const char *name) {
  for (int i = 0; i < props->count; i++)
    if (text_same_name(props->at[i].name, name))
      return &props->at[i];
  return NULL;
}

Props props_of(const Level *level) {
  Props props = {0};
  EntityRun copy;
  for (int i = 0; i < level->authored_count; i += copy.count) {
    copy = prop_copy_of(level, &level->entities[i]);
    const Prop *known = copy.first->link ? props_find(&props, copy.first->link->prop) : NULL;
    if (known)
      learn_colors(&props.at[known - props.at], copy);
    if (known || !copy.first->link || props.count == DOCUMENT_MAX_KEYS)
      continue;

    props.at = memory_reserve(props.at, &props.capacity, props.count + 1, sizeof(Prop));
    Prop *prop = &props.at[props.count++];
    *prop =
        (Prop){.parts = memory_alloc((size_t)copy.count, sizeof(Blueprint)), .count = copy.count};
    text_copy(prop->name, NAME_SIZE, copy.first->link->prop);
    for (int part = 0; part < copy.count; part++)
      prop->parts[part] = part_of(&copy.first[part]);
  }
  return props;
}

void props_release(Props *props) {
  for (int i = 0; i < props->count; i++)
    free(props->at[i].parts);
  free(props->at);
  *props = (Props){0};
}

bool prop_parts_equal(const Blueprint *a, const Blueprint *b) {
  Entity first = blueprint_entity(a);
  Entity second = blueprint_entity(b);
  return entity_is_close(&first, &second);
}

bool props_describe(const Props *props, EntityRun run) {
  const PropLink *link = run.first->link;
  const Prop *prop = link ? props_find(props, link->prop) : NULL;
  bool fits = prop && prop->count == run.count;
  for (int i = 0; fits && i < run.count; i++) {
    Blueprint part = prop->parts[i];
    part.root = placed_root(part.root, link);
    const Field *color = link->color ? inherited_color(&part) : NULL;
    if (color)
      *(int32_t *)field_in(color, part.params) = link->color;
    Entity placed = blueprint_entity(&part);
    fits = entity_is_close(&placed, &run.first[i]);
  }
  return fits;
}

static const Blueprint *find_change(const Edit *edit, int32_t uid) {
  for (int i = 0; i < edit->count; i++)
    if (edit->at[i].uid == uid && !edit->at[i].is_new)
      return &edit->at[i];
  return NULL;
}

// Whether the edit does one thing to all of a copy: removes it, unlinks it, or places it anew.
static bool treats_as_whole(const Edit *edit, EntityRun copy) {
  const Blueprint *first = find_change(edit, copy.first->uid);
  for (int i = 0; first && i < copy.count; i++) {
    const Blueprint *change = find_change(edit, copy.first[i].uid);
    if (!change || !change->kind != !first->kind)
      return false;
    Entity a = blueprint_entity(first);
    Entity b = blueprint_entity(change);
    if (change->kind && !entity_links_equal(&a, &b))
      return false;
  }
  return first != NULL;
}

// Does to `twin` what `change` does to `old`. Fields that the change leaves alone stay the twin's.
static Blueprint repeat_change(const Entity *old, const Blueprint *change, const Entity *twin) {
  if (!change->kind)
    return (Blueprint){.uid = twin->uid};
  Blueprint repeated = blueprint_of(twin);
  Root local = local_root(change->root, &change->link);
  text_copy(local.id, NAME_SIZE, twin->root.id);
  repeated.root = placed_root(local, twin->link);
  const FieldTable *params = &kind_of(old)->params;
  for (const Field *field = params->fields; field < fields_end(params); field++)
    if (!field_equal(field, old->params, change->params))
      memcpy(field_in(field, repeated.params), field_of(field, change->params), field->size);
  return repeated;
}

static bool spread(Edit *edit, const Level *level, const Entity *old, Blueprint change,
                   Error *error) {
  for (const Entity *twin = level->entities; twin < level->entities + level->authored_count;
       twin++) {
    if (!twin->link || twin->link->part != old->link->part || twin->kind != old->kind ||
        strcmp(twin->link->prop, old->link->prop) != 0 || find_change(edit, twin->uid))
      continue;
    Blueprint repeated = repeat_change(old, &change, twin);
    if (!edit_add(edit, &repeated, error))
      return error_prefix(error, "every copy of '%s' would change: ", old->link->prop);
  }
  return true;
}

// A new entity keeps its link only if the edit adds a whole copy, or a new prop.
static void unlink_loose_parts(Edit *edit, const Level *level) {
  Props props = props_of(level);
  Entity *added = memory_alloc((size_t)edit->count + 1, sizeof *added);
  for (int i = 0; i < edit->count; i++)
    added[i] = blueprint_entity(&edit->at[i]);
  for (int first = 0, end; first < edit->count; first = end) {
    for (end = first + 1; end < edit->count && continues_copy(&added[end - 1], &added[end]);)
      end++;
    bool is_loose = edit->at[first].is_new && props_find(&props, edit->at[first].link.prop) &&
                    !props_describe(&props, (EntityRun){&added[first], end - first});
    for (int i = first; is_loose && i < end; i++)
      edit->at[i].link = (PropLink){0};
  }
  free(added);
  props_release(&props);
}

bool edit_spread_to_copies(Edit *edit, const Level *level, Error *error) {
  unlink_loose_parts(edit, level);
  Edit asked = edit_copy(edit);
  bool fits = true;
  for (int i = 0; fits && i < asked.count; i++) {
    Blueprint *change = &edit->at[i];
    const Entity *old = change->is_new ? NULL : level_find_uid(level, change->uid);
    if (!old || !old->link || (change->kind && change->kind != old->kind))
      continue;
    bool is_whole = treats_as_whole(&asked, prop_copy_of(level, old));
    if (is_whole && (!change->kind || !change->link.prop[0]))
      continue;
    if (!is_whole)
      change->link = *old->link; // The part has moved, and its copy has not.

    Blueprint before = part_of(old);
    Entity changed = blueprint_entity(change);
    Blueprint after = change->kind ? part_of(&changed) : *change;
    if (!change->kind || !prop_parts_equal(&before, &after))
      fits = spread(edit, level, old, *change, error);
  }
  edit_release(&asked);
  return fits;
}
