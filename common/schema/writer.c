#include "common/schema/writer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"

// With the fewest digits that read back as the same number.
static void append_real(char *text, size_t size, double value) {
  char digits[32];
  for (int precision = 15; precision <= 17; precision++) {
    text_format(digits, sizeof digits, "%.*g", precision, value == 0 ? 0 : value);
    if (strtod(digits, NULL) == value)
      break;
  }
  text_append(text, size, digits);
}

static void append_vec(char *text, size_t size, Vec3 v, bool flat) {
  for (int axis = 0; axis < 3; axis += flat ? 2 : 1) {
    text_append(text, size, axis ? ", " : "[");
    append_real(text, size, vec_component(v, axis));
  }
  text_append(text, size, "]");
}

static void append_set(char *text, size_t size, const char *const *choices, int64_t members) {
  text_append(text, size, "[");
  for (int i = 0; choices[i]; i++)
    if (members >> i & 1) {
      text_append(text, size, choices[i]);
      text_append(text, size, members >> (i + 1) ? ", " : "");
    }
  text_append(text, size, "]");
}

void field_format(const Field *field, const void *object, char *text, size_t size) {
  const void *value = field_of(field, object);
  text[0] = '\0';
  if (field->type == FIELD_TEXT) {
    text_copy(text, size, value);
  } else if (field->type == FIELD_REAL) {
    append_real(text, size, *(const double *)value);
  } else if (field->type == FIELD_VEC) {
    append_vec(text, size, *(const Vec3 *)value, field->flags & FIELD_FLAT);
  } else if (field->type == FIELD_POINTS) {
    const Points *points = value;
    text_append(text, size, "[");
    for (int i = 0; i < points->count; i++) {
      text_append(text, size, i ? ", " : "");
      append_vec(text, size, points->at[i], field->flags & FIELD_FLAT);
    }
    text_append(text, size, "]");
  } else if (field->flags & FIELD_SET) {
    append_set(text, size, field->choices, field_get_whole(field, object));
  } else if (field->flags & FIELD_COLOR && field_get_whole(field, object) & HEX_COLOR) {
    text_format(text, size, "%06x", (unsigned)field_get_whole(field, object) - HEX_COLOR);
  } else if (field->choices) {
    text_copy(text, size, field->choices[field_get_whole(field, object)]);
  } else if (field->type == FIELD_BOOL) {
    text_copy(text, size, field_get_whole(field, object) ? "true" : "false");
  } else {
    text_format(text, size, "%lld", (long long)field_get_whole(field, object));
  }
}

void writer_add(Writer *writer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  int length = vsnprintf(NULL, 0, format, arguments);
  va_end(arguments);
  writer->text = memory_reserve(writer->text, &writer->capacity, writer->size + length + 1, 1);
  va_start(arguments, format);
  vsnprintf(writer->text + writer->size, (size_t)length + 1, format, arguments);
  va_end(arguments);
  writer->size += length;
}

void writer_add_quoted(Writer *writer, const char *text) {
  bool plain =
      text[0] && text[0] != '-' && !text[strspn(text, NAME_LETTERS)] && strcmp(text, "null") != 0;
  if (plain) {
    writer_add(writer, "%s", text);
    return;
  }
  writer_add(writer, "\"");
  while (*text) {
    uint32_t character;
    int length = text_decode(text, &character);
    if (length > 0 && (character == 0xfffe || character == 0xffff)) { // YAML forbids them raw.
      writer_add(writer, "\\u%04x", (unsigned)character);
      text += length;
    } else {
      writer_add(writer, "%s%c", *text == '"' || *text == '\\' ? "\\" : "", *text);
      text++;
    }
  }
  writer_add(writer, "\"");
}

void writer_add_field(Writer *writer, const Field *field, const void *object) {
  char value[FIELD_TEXT_SIZE];
  field_format(field, object, value, sizeof value);
  writer_add(writer, "%s: ", field->name);
  if (field->type == FIELD_TEXT)
    writer_add_quoted(writer, value);
  else
    writer_add(writer, "%s", value);
}

void writer_add_fields(Writer *writer, const FieldTable *table, const void *object,
                       const char *before, const char *after) {
  void *defaults = memory_alloc(1, table->size);
  fields_reset(table, defaults);
  for (const Field *field = table->fields; field < fields_end(table); field++) {
    if (!(field->flags & FIELD_REQUIRED) && field_equal(field, defaults, object))
      continue;
    writer_add(writer, "%s", before);
    writer_add_field(writer, field, object);
    writer_add(writer, "%s", after);
  }
  free(defaults);
}
