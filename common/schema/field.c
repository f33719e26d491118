#include "common/schema/field.h"

#include <assert.h>
#include <string.h>

#include "common/base/hash.h"

int64_t field_get_whole(const Field *field, const void *object) {
  const void *value = field_of(field, object);
  if (field->type == FIELD_BOOL)
    return *(const bool *)value;
  return field->type == FIELD_INT ? *(const int32_t *)value : *(const int64_t *)value;
}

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

static uint64_t field_hash(const Field *field, const void *object, uint64_t hash) {
  const void *value = field_of(field, object);
  switch (field->type) {
  case FIELD_REAL:
    return hash_real(hash, *(const double *)value);
  case FIELD_VEC:
    return hash_vec(hash, *(const Vec3 *)value);
  case FIELD_TEXT:
    for (const unsigned char *letter = value; *letter; letter++)
      hash = hash_int(hash, *letter);
    return hash_int(hash, 0);
  case FIELD_POINTS: {
    const Points *points = value;
    for (int i = 0; i < points->count; i++)
      hash = hash_vec(hash, points->at[i]);
    return hash_int(hash, points->count);
  }
  default:
    return hash_int(hash, field_get_whole(field, object));
  }
}

static bool is_default(const Field *field, const void *object) {
  if (field->type == FIELD_TEXT)
    return *(const char *)field_of(field, object) == 0;

  union {
    Vec3 vector;
    int64_t whole;
  } initial;

  assert(field->size <= sizeof initial);
  Field alone = *field;
  alone.offset = 0;
  field_reset(&alone, &initial);
  return field_equal(&alone, &initial, field_of(field, object));
}

uint64_t fields_hash(const FieldTable *table, const void *object, uint64_t hash) {
  for (const Field *field = table->fields; field < fields_end(table); field++) {
    if (!(field->flags & FIELD_HASHED_IF_SET))
      hash = field_hash(field, object, hash);
    else if (!is_default(field, object))
      hash = field_hash(field, object, hash_int(hash, field->tag));
  }
  return hash;
}

bool fields_reset_unkept(const FieldTable *table, void *object) {
  uint64_t before = fields_hash(table, object, HASH_START);
  for (int i = 0; i < table->count; i++)
    if (!(table->fields[i].flags & FIELD_KEPT))
      field_reset(&table->fields[i], object);
  return fields_hash(table, object, HASH_START) != before;
}
