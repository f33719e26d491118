#include "common/kinds/kind.h"

#include <assert.h>

#include "common/base/choose.h"
#include "common/base/text.h"
#include "common/kinds/palette.h"

static const Field root_fields[] = {
    FIELD(1, Root, id, .flags = FIELD_NAME, .help = "A name for traces and routes to use."),
    FIELD(2, Root, at, ANY_PLACE, .flags = FIELD_REQUIRED,
          .help = "Its centre, unless the kind says otherwise."),
    FIELD(3, Root, yaw, ANY_ANGLE, .help = "A turn about y."),
};

const FieldTable root_table = FIELD_TABLE(Root, root_fields);

static const Field prop_link_fields[] = {
    FIELD(1, PropLink, prop, .flags = FIELD_NAME),
    FIELD(2, PropLink, at, ANY_PLACE),
    FIELD(3, PropLink, yaw, ANY_ANGLE),
    FIELD(4, PropLink, color, ANY_COLOR),
    FIELD(5, PropLink, part, RANGE(0, INT32_MAX)),
};
const FieldTable prop_link_table = FIELD_TABLE(PropLink, prop_link_fields);

#define KIND_NAME(number, name) #name,
#define KIND_NAME_BY_NUMBER(number, name) [number] = #name,
#define KIND_BY_NUMBER(number, name) [number] = &name##_kind,
#define KIND_NUMBER_IN_ORDER(number, name) (number),

const char *const kind_names[] = {KIND_LIST(KIND_NAME) NULL};

const Kind *kind_find(int64_t number) {
  static const Kind *const kinds[KIND_LIMIT] = {KIND_LIST(KIND_BY_NUMBER)};
  return number > 0 && number < KIND_LIMIT ? kinds[number] : NULL;
}

const char *kind_name(int32_t number) {
  static const char *const names[KIND_LIMIT] = {KIND_LIST(KIND_NAME_BY_NUMBER)};
  return names[number];
}

int32_t kind_choose(const char *name, Error *error) {
  static const int32_t numbers[] = {KIND_LIST(KIND_NUMBER_IN_ORDER)};
  int found = text_choose(name, kind_names, "kind", error);
  return found < 0 ? 0 : numbers[found];
}

const Field *kind_field_with(int32_t kind, FieldFlag flag) {
  const FieldTable *table = &kind_find(kind)->params;
  for (int i = 0; i < table->count; i++)
    if (table->fields[i].flags & flag)
      return &table->fields[i];
  return NULL;
}

const Field *kind_field_named(int32_t kind, const char *name) {
  return fields_find_name(&kind_find(kind)->params, name);
}

int32_t kind_for_older_clients(int32_t number) {
  return kind_find(number) && kind_find(number)->stand_in ? kind_find(number)->stand_in : number;
}

unsigned kind_needs_rope_tools(const Entity *entity) {
  (void)entity;
  return CAPABILITY_ROPE_TOOLS;
}

const char *entity_title(const Entity *entity, char text[2 * NAME_SIZE]) {
  text_format(text, (size_t)2 * NAME_SIZE, entity->root.id[0] ? "the %s '%s'" : "the %s",
              kind_name(entity->kind), entity->root.id);
  return text;
}

static void add(Readings *readings, Reading reading) {
  assert(readings->count < READINGS_MAX);
  readings->at[readings->count++] = reading;
}

void readings_add_number(Readings *readings, const char *name, double number) {
  add(readings, (Reading){.name = name, .number = number});
}

void readings_add_place(Readings *readings, const char *name, Vec3 place) {
  add(readings, (Reading){.name = name, .is_place = true, .place = place});
}

const Reading *readings_find(const Readings *readings, const char *name) {
  for (int i = 0; i < readings->count; i++)
    if (text_same_name(readings->at[i].name, name))
      return &readings->at[i];
  return NULL;
}

const char *entity_mention(const Entity *entity, char text[2 * NAME_SIZE]) {
  text_format(text, (size_t)2 * NAME_SIZE, entity->line ? "the %s on line %d" : "a %s",
              kind_name(entity->kind), entity->line);
  return text;
}
