#include "common/schema/field_inline.h"

uint64_t fields_hash(const FieldTable *table, const void *object, uint64_t hash) {
  if (table->hash)
    return table->hash(object, hash);
  for (const Field *field = table->fields; field < fields_end(table); field++)
    hash = field_add_to_hash(field, object, hash);
  return hash;
}

uint64_t fields_differences(const FieldTable *table, const void *a, const void *b) {
  if (table->differences)
    return table->differences(a, b);
  uint64_t bits = 0;
  for (int i = 0; i < table->count; i++)
    bits |= (uint64_t)field_differs(&table->fields[i], a, b) << i;
  return bits;
}
