// Structs to and from maps, by their field tables. Unknown tags are skipped, so a field that is
// added later breaks no older peer.
#include <assert.h>
#include <stdalign.h>
#include <string.h>

#include "proto/wire/pack.h"

enum {
  LARGEST_STRUCT = 2048,
  EXACT_TAGS = 100, // Added to a field's tag, for a value that a release could not read.
};

static const int64_t LARGEST_DIFFERENCE = INT64_C(1) << 50;

static int64_t fixed(double value) {
  return (int64_t)real_round(value * FIXED_SCALE);
}

// Returns how many there are.
static int list_changed(const FieldTable *table, const void *base, const void *object,
                        const Field **changed) {
  int count = 0;
  for (uint64_t bits = fields_differences(table, base, object); bits; bits &= bits - 1)
    changed[count++] = &table->fields[__builtin_ctzll(bits)];
  return count;
}

static void pack_real(Packer *packer, double value) {
  if (value == real_round(value) && fabs(value) < INT32_MAX)
    msgpack_pack_int64(packer, (int64_t)value);
  else
    msgpack_pack_double(packer, value);
}

static void pack_vec(Packer *packer, Vec3 v) {
  msgpack_pack_array(packer, 3);
  for (int axis = 0; axis < 3; axis++)
    pack_real(packer, vec_component(v, axis));
}

static void pack_value(Packer *packer, const Field *field, const void *object) {
  const void *value = field_of(field, object);
  switch (field->type) {
  case FIELD_REAL:
    pack_real(packer, *(const double *)value);
    break;
  case FIELD_VEC:
    pack_vec(packer, *(const Vec3 *)value);
    break;
  case FIELD_TEXT:
    msgpack_pack_str_with_body(packer, value, strlen(value));
    break;
  case FIELD_POINTS: {
    const Points *points = value;
    msgpack_pack_array(packer, (size_t)points->count);
    for (int i = 0; i < points->count; i++)
      pack_vec(packer, points->at[i]);
    break;
  }
  default:
    msgpack_pack_int64(packer, field_get_whole(field, object));
  }
}

// Gives each field the value that it has when a message leaves it out.
static void reset_to_absent(const FieldTable *table, void *object) {
  fields_reset(table, object);
  for (const Field *field = table->fields; field < fields_end(table); field++)
    if (field->flags & FIELD_NEW_RULE)
      memset(field_in(field, object), 0, field->size);
}

static bool is_new_value(const Field *field, const void *object) {
  if (!field->nearest_released)
    return false;
  int32_t value = (int32_t)field_get_whole(field, object);
  return field->nearest_released(value) != value;
}

void pack_fields(Packer *packer, const FieldTable *table, const void *object) {
  alignas(max_align_t) unsigned char defaults[LARGEST_STRUCT];
  assert(table->size <= sizeof defaults);
  reset_to_absent(table, defaults);
  const Field *changed[FIELDS_MAX];
  int count = list_changed(table, defaults, object, changed);
  int new_values = 0;
  for (int i = 0; i < count; i++)
    new_values += is_new_value(changed[i], object);

  msgpack_pack_map(packer, (size_t)count + (size_t)new_values);
  for (int i = 0; i < count; i++) {
    msgpack_pack_int(packer, changed[i]->tag);
    if (is_new_value(changed[i], object)) {
      msgpack_pack_int(packer,
                       changed[i]->nearest_released((int32_t)field_get_whole(changed[i], object)));
      msgpack_pack_int(packer, EXACT_TAGS + changed[i]->tag);
    }
    pack_value(packer, changed[i], object);
  }
}

void pack_delta(Packer *packer, const FieldTable *table, const void *base, const void *object) {
  const Field *changed[FIELDS_MAX];
  int count = list_changed(table, base, object, changed);
  msgpack_pack_map(packer, (size_t)count);
  for (int i = 0; i < count; i++) {
    const Field *field = changed[i];
    const void *before = field_of(field, base);
    const void *now = field_of(field, object);
    msgpack_pack_int(packer, field->tag);
    if (field->type == FIELD_VEC) {
      Vec3 difference = vec_sub(*(const Vec3 *)now, *(const Vec3 *)before);
      msgpack_pack_array(packer, 3);
      for (int axis = 0; axis < 3; axis++)
        msgpack_pack_int64(packer, fixed(vec_component(difference, axis)));
    } else if (field->type == FIELD_REAL) {
      msgpack_pack_int64(packer, fixed(*(const double *)now - *(const double *)before));
    } else {
      assert(field->type != FIELD_TEXT && field->type != FIELD_POINTS);
      msgpack_pack_int64(packer, field_get_whole(field, object) - field_get_whole(field, base));
    }
  }
}

static bool wrong_type(Error *error) {
  return error_set(error, "has the wrong type");
}

static bool to_real(const Value *value, double *real) {
  int64_t whole;
  if (value_to_int(value, &whole))
    *real = (double)whole;
  else if (value->type == MSGPACK_OBJECT_FLOAT64 || value->type == MSGPACK_OBJECT_FLOAT32)
    *real = value->via.f64;
  else
    return false;
  return true;
}

static bool to_vec(const Value *value, Vec3 *v) {
  ArrayReader items = array_reader(value);
  return array_remaining(&items) == 3 && to_real(array_next(&items), &v->x) &&
         to_real(array_next(&items), &v->y) && to_real(array_next(&items), &v->z);
}

static bool unpack_points(const Value *value, const Field *field, void *object, Error *error) {
  ArrayReader items = array_reader(value);
  while (array_remaining(&items)) {
    Vec3 point;
    if (!to_vec(array_next(&items), &point))
      return wrong_type(error);
    if (!field_add_point(field, object, point, error))
      return false;
  }
  return !items.faulty || wrong_type(error);
}

static bool unpack_value(const Value *value, const Field *field, void *object, Error *error) {
  double real;
  int64_t whole;
  Vec3 v;
  switch (field->type) {
  case FIELD_REAL:
    return to_real(value, &real) ? field_set_real(field, object, real, error) : wrong_type(error);
  case FIELD_VEC:
    return to_vec(value, &v) ? field_set_vec(field, object, v, error) : wrong_type(error);
  case FIELD_TEXT:
    return value->type == MSGPACK_OBJECT_STR
               ? field_set_text(field, object, value->via.str.ptr, value->via.str.size, error)
               : wrong_type(error);
  case FIELD_POINTS:
    return unpack_points(value, field, object, error);
  default:
    return value_to_int(value, &whole) ? field_set_whole(field, object, whole, error)
                                       : wrong_type(error);
  }
}

static bool unpack_difference(const Value *value, const Field *field, void *object, Error *error) {
  const void *before = field_of(field, object);
  Vec3 v;
  if (field->type == FIELD_VEC)
    return to_vec(value, &v)
               ? field_set_vec(field, object, vec_step(*(const Vec3 *)before, v, 1 / FIXED_SCALE),
                               error)
               : wrong_type(error);
  int64_t whole;
  if (!value_to_int(value, &whole) || whole > LARGEST_DIFFERENCE || whole < -LARGEST_DIFFERENCE)
    return wrong_type(error);
  if (field->type == FIELD_REAL)
    return field_set_real(field, object, *(const double *)before + (double)whole / FIXED_SCALE,
                          error);
  return field_set_whole(field, object, field_get_whole(field, object) + whole, error);
}

typedef bool Unpack(const Value *value, const Field *field, void *object, Error *error);

static bool unpack_map(const Value *map, const FieldTable *table, void *object, Unpack *unpack,
                       Error *error) {
  if (map->type != MSGPACK_OBJECT_MAP)
    return error_set(error, "expected a map");
  for (uint32_t i = 0; i < map->via.map.size; i++) {
    const msgpack_object_kv *entry = &map->via.map.ptr[i];
    int64_t tag;
    if (!value_to_int(&entry->key, &tag))
      return error_set(error, "a tag is not a number");
    const Field *field = fields_find_tag(table, tag);
    if (field && !unpack(&entry->val, field, object, error))
      return error_prefix(error, "%s: ", field->name);
  }
  return true;
}

// An exact value that this version does not know is from a later one, and the nearest one stays.
static void unpack_exact_values(const Value *map, const FieldTable *table, void *object) {
  for (uint32_t i = 0; i < map->via.map.size; i++) {
    const msgpack_object_kv *entry = &map->via.map.ptr[i];
    int64_t tag;
    Error unknown;
    const Field *field = value_to_int(&entry->key, &tag) && tag > EXACT_TAGS
                             ? fields_find_tag(table, tag - EXACT_TAGS)
                             : NULL;
    if (field && field->nearest_released)
      unpack_value(&entry->val, field, object, &unknown);
  }
}

bool unpack_fields(const Value *map, const FieldTable *table, void *object, Error *error) {
  reset_to_absent(table, object);
  if (!unpack_map(map, table, object, unpack_value, error))
    return false;
  unpack_exact_values(map, table, object);
  return true;
}

bool unpack_delta(const Value *map, const FieldTable *table, void *object, Error *error) {
  return unpack_map(map, table, object, unpack_difference, error);
}
