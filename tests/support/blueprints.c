#include "tests/support/blueprints.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/level/group.h"

static void set_at_random(Rng *rng, const Field *field, void *object) {
  static const char *const names[] = {"", "a", "null", "on", "-", "7", "x-1"};
  double low = real_max(field->min, -9);
  double high = real_min(field->max, 9);
  Vec3 v = rng_inside(rng, (Bounds){{low, low, low}, {high, high, high}});
  Error error;
  if (field->type == FIELD_REAL)
    field_set_real(field, object, v.x, &error);
  else if (field->type == FIELD_VEC)
    field_set_vec(field, object, v, &error);
  else if (field->type == FIELD_POINTS)
    field_add_point(field, object, v, &error);
  else if (field->type != FIELD_TEXT)
    field_set_whole(field, object, rng_below(rng, field->type == FIELD_BOOL ? 2 : 6), &error);
  else if (!(field->flags & FIELD_SAYS))
    field_parse(field, object, names[rng_below(rng, COUNT_OF(names))], &error);
}

static bool passes_check(const Blueprint *blueprint) {
  Entity entity = {
      .kind = blueprint->kind, .transform = transform_at(VEC_ZERO), .params = blueprint->params};
  Error error;
  return !kind_of(&entity)->check || kind_of(&entity)->check(&entity, &error);
}

Blueprint blueprint_at_random(Rng *rng, int32_t kind) {
  Blueprint blueprint;
  const FieldTable *table = &kind_find(kind)->params;
  do {
    blueprint = blueprint_make(kind);
    for (int i = 0; i < table->count; i++)
      set_at_random(rng, &table->fields[i], blueprint.params);
  } while (!passes_check(&blueprint));
  if (kind_find(kind)->relays)
    blueprint_set(&blueprint, "signal", "unheard"); // So that there is no loop.

  blueprint.is_new = true;
  blueprint.root.at = rng_inside(rng, (Bounds){{30, 12, 30}, {900, 20, 900}});
  blueprint.root.yaw = rng_between(rng, -360, 360);
  return blueprint;
}

int32_t kind_at_random(Rng *rng) {
  int32_t kind;
  do
    kind = rng_below(rng, KIND_LIMIT);
  while (!kind_find(kind));
  return kind;
}

void blueprint_set(Blueprint *blueprint, const char *field, const char *value) {
  Error error;
  for (int i = 0; i < root_table.count; i++)
    if (strcmp(root_table.fields[i].name, field) == 0 &&
        field_parse(&root_table.fields[i], &blueprint->root, value, &error))
      return;
  if (!field_parse(kind_field_named(blueprint->kind, field), blueprint->params, value, &error))
    abort();
}
