// Structs back into the YAML that document.h reads, by their field tables.
#pragma once

#include "common/schema/field.h"

enum { FIELD_TEXT_SIZE = 2048 }; // Enough for any value as text.

// Text that grows. A zeroed Writer is an empty one; free `text` at the end.
typedef struct Writer {
  char *text;
  int size, capacity;
} Writer;

// A value as a person would type it, and as field_parse reads it back to the bit.
void field_format(const Field *field, const void *object, char *text, size_t size);

void writer_add(Writer *writer, const char *format, ...) PRINTF_LIKE(2);
// Text as a YAML value. It has quotes unless it is a plain name.
void writer_add_quoted(Writer *writer, const char *text);
// "name: value"
void writer_add_field(Writer *writer, const Field *field, const void *object);
// Each field that is required or not at its default, between `before` and `after`.
void writer_add_fields(Writer *writer, const FieldTable *table, const void *object,
                       const char *before, const char *after);
