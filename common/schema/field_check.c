// Every value from outside, whether from a file, a flag or a packet, enters a struct through here.
#include <stdlib.h>
#include <string.h>

#include "common/base/choose.h"
#include "common/base/text.h"
#include "common/schema/field.h"

static int choice_count(const Field *field) {
  int count = 0;
  while (field->choices[count])
    count++;
  return count;
}

static void describe_numbers(const Field *field, char *text, size_t size, const char *what) {
  text_format(text, size, "%s from %.15g to %.15g", what, field->min, field->max);
  if (field->unit)
    text_format(text + strlen(text), size - strlen(text), " (%s)", field->unit);
}

void field_describe(const Field *field, char *text, size_t size) {
  if (field->choices) {
    text_copy(text, size, field->flags & FIELD_SET ? "a list of " : "one of ");
    for (int i = 0; field->choices[i]; i++) {
      text_append(text, size, i ? ", " : "");
      text_append(text, size, field->choices[i]);
    }
    if (field->flags & FIELD_COLOR)
      text_append(text, size, ", or hex digits such as e8672c");
    return;
  }
  switch (field->type) {
  case FIELD_BOOL:
    text_copy(text, size, "true or false");
    break;
  case FIELD_INT:
  case FIELD_LONG:
    describe_numbers(field, text, size, "a whole number");
    break;
  case FIELD_REAL:
    describe_numbers(field, text, size, "a number");
    break;
  case FIELD_VEC:
    describe_numbers(field, text, size,
                     field->flags & FIELD_FLAT ? "[x, z], each" : "[x, y, z], each");
    break;
  case FIELD_TEXT:
    text_format(text, size,
                field->flags & FIELD_NAME ? "a name of up to %zu letters, digits, _ and -"
                                          : "one line of UTF-8 text, up to %zu bytes",
                field->size - 1);
    break;
  case FIELD_POINTS:
    text_format(text, size, "a list of up to %d [x, y, z], each from %g to %g", POINTS_MAX,
                field->min, field->max);
    break;
  }
}

void field_describe_default(const Field *field, char *text, size_t size) {
  const double *initial = field->initial;
  if (field->flags & (FIELD_REQUIRED | FIELD_SET | FIELD_FLAT) || field->type == FIELD_TEXT ||
      field->type == FIELD_POINTS)
    text_copy(text, size, "");
  else if (field->choices)
    text_copy(text, size, field->choices[(int)initial[0]]);
  else if (field->type == FIELD_BOOL)
    text_copy(text, size, initial[0] != 0 ? "true" : "false");
  else if (field->type == FIELD_VEC)
    text_format(text, size, "[%g, %g, %g]", initial[0], initial[1], initial[2]);
  else
    text_format(text, size, "%g", initial[0]);
}

static bool refuse(const Field *field, const char *given, Error *error) {
  char allowed[256];
  field_describe(field, allowed, sizeof allowed);
  return error_set(error, "'%.40s' is not allowed; it takes %s", given, allowed);
}

static bool refuse_number(const Field *field, double value, Error *error) {
  char given[32];
  text_format(given, sizeof given, "%.15g", value);
  return refuse(field, given, error);
}

// NaN fails both comparisons.
static bool check_range(const Field *field, double value, Error *error) {
  return (value >= field->min && value <= field->max) || refuse_number(field, value, error);
}

static bool check_vec(const Field *field, Vec3 value, Error *error) {
  return check_range(field, value.x, error) && check_range(field, value.y, error) &&
         check_range(field, value.z, error);
}

static bool check_whole(const Field *field, int64_t value, Error *error) {
  if (field->type != FIELD_BOOL && !field->choices)
    return check_range(field, (double)value, error);
  if (field->flags & FIELD_COLOR && value >= HEX_COLOR && value < 2 * (int64_t)HEX_COLOR)
    return true;
  int64_t values = field->choices ? choice_count(field) : 2;
  if (field->flags & FIELD_SET)
    values = INT64_C(1) << values;
  return (value >= 0 && value < values) || refuse_number(field, (double)value, error);
}

bool field_set_whole(const Field *field, void *object, int64_t value, Error *error) {
  if (!check_whole(field, value, error))
    return false;
  void *to = field_in(field, object);
  if (field->type == FIELD_BOOL)
    *(bool *)to = value != 0;
  else if (field->type == FIELD_INT)
    *(int32_t *)to = (int32_t)value;
  else
    *(int64_t *)to = value;
  return true;
}

bool field_set_real(const Field *field, void *object, double value, Error *error) {
  if (!check_range(field, value, error))
    return false;
  *(double *)field_in(field, object) = value;
  return true;
}

bool field_set_vec(const Field *field, void *object, Vec3 value, Error *error) {
  if (!check_vec(field, value, error))
    return false;
  *(Vec3 *)field_in(field, object) = value;
  return true;
}

bool field_add_point(const Field *field, void *object, Vec3 point, Error *error) {
  Points *points = field_in(field, object);
  if (points->count == POINTS_MAX)
    return error_set(error, "has too many points; the limit is %d", POINTS_MAX);
  if (!check_vec(field, point, error))
    return false;
  points->at[points->count++] = point;
  return true;
}

bool field_set_text(const Field *field, void *object, const char *text, size_t length,
                    Error *error) {
  char copy[4096];
  size_t kept = length < sizeof copy ? length : sizeof copy - 1;
  if (kept > 0) // MessagePack gives a null pointer for an empty string.
    memcpy(copy, text, kept);
  copy[kept] = '\0';
  bool fits = length < field->size && strlen(copy) == length && text_is_printable(copy);
  if (field->flags & FIELD_NAME) {
    text_lower(copy);
    fits = fits && strspn(copy, NAME_LETTERS) == length;
  }
  if (!fits)
    return refuse(field, copy, error);
  memcpy(field_in(field, object), copy, length + 1);
  return true;
}

static bool parse_bool(const Field *field, void *object, const char *text, Error *error) {
  static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "0", "1", NULL};
  int word = text_choose(text, words, "value", error);
  return word < 0 ? refuse(field, text, error) : field_set_whole(field, object, word % 2, error);
}

// Six hex digits with or without a '#', or three with one. Returns -1 for any other text.
static int32_t parse_hex_color(const char *text) {
  const char *digits = text + (text[0] == '#');
  size_t count = strspn(digits, "0123456789abcdefABCDEF");
  if (digits[count] || (count != 6 && (count != 3 || digits == text)))
    return -1;
  int32_t value = (int32_t)strtol(digits, NULL, 16);
  return count == 6 ? value : 0x11 * ((value >> 8) << 16 | (value >> 4 & 15) << 8 | (value & 15));
}

static bool parse_choice(const Field *field, void *object, const char *text, Error *error) {
  if (field->flags & FIELD_COLOR && parse_hex_color(text) >= 0)
    return field_set_whole(field, object, HEX_COLOR | parse_hex_color(text), error);

  int choice = text_choose(text, field->choices, "value", error);
  if (choice < 0 && field->flags & FIELD_COLOR)
    text_append(error->text, sizeof error->text, "; or six hex digits");
  if (choice < 0)
    return false;
  int64_t value =
      field->flags & FIELD_SET ? field_get_whole(field, object) | INT64_C(1) << choice : choice;
  return field_set_whole(field, object, value, error);
}

// Numbers with commas, spaces or brackets between them.
static bool parse_vectors(const Field *field, void *object, const char *text, Error *error) {
  static const char *const BETWEEN = "[], ";
  int width = field->flags & FIELD_FLAT ? 2 : 3;
  double parts[3 * POINTS_MAX];
  int count = 0;
  for (const char *at = text + strspn(text, BETWEEN); *at; at += strspn(at, BETWEEN)) {
    char word[64];
    size_t length = strcspn(at, BETWEEN);
    text_format(word, sizeof word, "%.*s", (int)length, at);
    at += length;
    if (count == width * POINTS_MAX || !text_to_real(word, &parts[count++]))
      return refuse(field, text, error);
  }
  if (count % width != 0 || (field->type == FIELD_VEC && count != width))
    return refuse(field, text, error);
  Points points = {0};
  for (const double *part = parts; part + width <= parts + count; part += width) {
    points.at[points.count] = (Vec3){part[0], width == 3 ? part[1] : 0, part[width - 1]};
    if (!check_vec(field, points.at[points.count++], error))
      return false;
  }
  memcpy(field_in(field, object), field->type == FIELD_VEC ? (void *)points.at : &points,
         field->size);
  return true;
}

bool field_parse(const Field *field, void *object, const char *text, Error *error) {
  if (field->choices)
    return parse_choice(field, object, text, error);
  if (field->type == FIELD_BOOL)
    return parse_bool(field, object, text, error);
  if (field->type == FIELD_TEXT)
    return field_set_text(field, object, text, strlen(text), error);

  if (field->type == FIELD_VEC || field->type == FIELD_POINTS)
    return parse_vectors(field, object, text, error);
  double value;
  if (!text_to_real(text, &value))
    return refuse(field, text, error);
  if (field->type == FIELD_REAL)
    return field_set_real(field, object, value, error);
  if (value != floor(value))
    return refuse(field, text, error);
  return check_range(field, value, error) && field_set_whole(field, object, (int64_t)value, error);
}
