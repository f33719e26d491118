// Hashing and comparing one field. The tables of a team's state go through both for every room in
// every tick. UNROLLED_TABLE lets the compiler, which can see their rows, turn each loop into plain
// code for that one struct.
#pragma once

#include "common/base/hash.h"
#include "common/schema/field.h"

#define FIELD_INLINE static inline __attribute__((always_inline))

FIELD_INLINE uint64_t field_hash(const Field *field, const void *object, uint64_t hash) {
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

FIELD_INLINE bool field_is_default(const Field *field, const void *object) {
  const void *value = field_of(field, object);
  const double *initial = field->initial;
  switch (field->type) {
  case FIELD_VEC:
    return vec_equal(*(const Vec3 *)value, (Vec3){initial[0], initial[1], initial[2]});
  case FIELD_REAL:
    return *(const double *)value == initial[0];
  case FIELD_TEXT:
    return *(const char *)value == 0;
  case FIELD_POINTS:
    return ((const Points *)value)->count == 0;
  default:
    return field_get_whole(field, object) == (int64_t)initial[0];
  }
}

FIELD_INLINE uint64_t field_add_to_hash(const Field *field, const void *object, uint64_t hash) {
  if (!(field->flags & FIELD_HASHED_IF_SET))
    return field_hash(field, object, hash);
  return field_is_default(field, object) ? hash
                                         : field_hash(field, object, hash_int(hash, field->tag));
}

FIELD_INLINE bool field_differs(const Field *field, const void *a, const void *b) {
  const void *left = field_of(field, a);
  const void *right = field_of(field, b);
  switch (field->type) {
  case FIELD_REAL:
    return *(const double *)left != *(const double *)right;
  case FIELD_VEC:
    return !vec_equal(*(const Vec3 *)left, *(const Vec3 *)right);
  case FIELD_TEXT:
  case FIELD_POINTS:
    return !field_equal(field, a, b);
  default:
    return field_get_whole(field, a) != field_get_whole(field, b);
  }
}

// Defines `const FieldTable name`.
// clang-format off
#define UNROLLED_TABLE(name, Struct, rows) \
  static uint64_t name##_hash(const void *object, uint64_t hash) { \
    _Pragma("GCC unroll 64") \
    for (int i = 0; i < COUNT_OF(rows); i++) \
      hash = field_add_to_hash(&(rows)[i], object, hash); \
    return hash; \
  } \
  static uint64_t name##_differences(const void *a, const void *b) { \
    uint64_t bits = 0; \
    _Pragma("GCC unroll 64") \
    for (int i = 0; i < COUNT_OF(rows); i++) \
      bits |= (uint64_t)field_differs(&(rows)[i], a, b) << i; \
    return bits; \
  } \
  const FieldTable name = {rows, COUNT_OF(rows), sizeof(Struct), name##_hash, name##_differences}
// clang-format on
