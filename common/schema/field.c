#include "common/schema/field.h"

#include <string.h>

#include "common/base/hash.h"

void field_reset(const Field *field, void *object) {
  void *value = field_in(field, object);
  const double *initial = field->initial;
  switch (field->type) {
  case FIELD_BOOL:
    *(bool *)value = initial[0] != 0;
    break;
  case FIELD_INT:
    *(int32_t *)value = (int32_t)initial[0];
    break;
  case FIELD_LONG:
    *(int64_t *)value = (int64_t)initial[0];
    break;
  case FIELD_REAL:
    *(double *)value = initial[0];
    break;
  case FIELD_VEC:
    *(Vec3 *)value = (Vec3){initial[0], initial[1], initial[2]};
    break;
  case FIELD_TEXT:
  case FIELD_POINTS:
    memset(value, 0, field->size);
    break;
  }
}

static bool points_equal(const Points *a, const Points *b) {
  if (a->count != b->count)
    return false;
  for (int i = 0; i < a->count; i++)
    if (!vec_equal(a->at[i], b->at[i]))
      return false;
  return true;
}

bool field_equal(const Field *field, const void *a, const void *b) {
  const void *left = field_of(field, a);
  const void *right = field_of(field, b);
  switch (field->type) {
  case FIELD_REAL:
    return *(const double *)left == *(const double *)right;
  case FIELD_VEC:
    return vec_equal(*(const Vec3 *)left, *(const Vec3 *)right);
  case FIELD_TEXT:
    return strcmp(left, right) == 0;
  case FIELD_POINTS:
    return points_equal(left, right);
  default:
    return field_get_whole(field, a) == field_get_whole(field, b);
  }
}

const Field *fields_find_tag(const FieldTable *table, int64_t tag) {
  if (tag >= 1 && tag <= table->count && table->fields[tag - 1].tag == tag)
    return &table->fields[tag - 1]; // Most tables count up from 1.
  for (int i = 0; i < table->count; i++)
    if (table->fields[i].tag == tag)
      return &table->fields[i];
  return NULL;
}

const Field *fields_find_name(const FieldTable *table, const char *name) {
  for (int i = 0; i < table->count; i++)
    if (strcmp(table->fields[i].name, name) == 0)
      return &table->fields[i];
  return NULL;
}

void fields_reset(const FieldTable *table, void *object) {
  for (int i = 0; i < table->count; i++)
    field_reset(&table->fields[i], object);
}

bool fields_equal(const FieldTable *table, const void *a, const void *b) {
  for (int i = 0; i < table->count; i++)
    if (!field_equal(&table->fields[i], a, b))
      return false;
  return true;
}

bool fields_reset_unkept(const FieldTable *table, void *object) {
  uint64_t before = fields_hash(table, object, HASH_START);
  for (int i = 0; i < table->count; i++)
    if (!(table->fields[i].flags & FIELD_KEPT))
      field_reset(&table->fields[i], object);
  return fields_hash(table, object, HASH_START) != before;
}
