// A field table describes a struct once, so that generic code can fill it with defaults, check it,
// read it from YAML or a command line, send it, reset it, hash it and document it.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "common/base/count.h"
#include "common/base/error.h"
#include "common/base/text.h"
#include "common/base/tick.h"
#include "common/base/vec.h"

enum { POINTS_MAX = 16, FIELDS_MAX = 64 };

#define WORLD_EXTENT 10000.0 // Nothing is placed farther than this from the origin, on any axis.

typedef struct Points {
  int32_t count;
  Vec3 at[POINTS_MAX];
} Points;

typedef enum FieldType {
  FIELD_BOOL,
  FIELD_INT,
  FIELD_LONG,
  FIELD_REAL,
  FIELD_VEC,
  FIELD_TEXT,
  FIELD_POINTS
} FieldType;

typedef enum FieldFlag {
  FIELD_REQUIRED = 1 << 0, // A file must give it.
  FIELD_NAME = 1 << 1,     // Text that names something: letters, digits, '_' and '-', in any case.
  FIELD_SET = 1 << 2,      // An int that holds one bit for each of `choices`.
  FIELD_FLAT = 1 << 3,     // A vector written as [x, z].
  FIELD_KEPT = 1 << 4,     // State that is an achievement: a checkpoint does not reset it.
  FIELD_EMITS = 1 << 5,    // The name of a signal that the entity sends.
  FIELD_LISTENS = 1 << 6,  // The name of a signal that the entity obeys.
  FIELD_SAYS = 1 << 7,     // The name of a conversation in the level's dialogue.
  FIELD_EXTENT = 1 << 8,   // A size, which the editor's grow and shrink keys scale.
  FIELD_TILT = 1 << 9,     // A rotation about the entity's own axes, on top of its yaw.
  FIELD_MODEL = 1 << 10,   // The name of a model.
  // State that was added after a release. While it is at its default it stays out of the hash, so
  // that the release's replays still verify.
  FIELD_HASHED_IF_SET = 1 << 11,
  FIELD_PATH = 1 << 12,     // An option in which a leading "~" means the home folder.
  FIELD_ANY_TEXT = 1 << 13, // An option that may be pasted text. Its line ends become spaces.
  // A rule that was added after a release, and that zero turns off. A file that leaves it out gets
  // the default. A message that leaves it out gets zero, as that is how the release plays.
  FIELD_NEW_RULE = 1 << 14,
  FIELD_FOLLOWS = 1 << 15, // With FIELD_LISTENS: it matters whether the signal is on or off.
  // State that a client has no use for. It is sent only with all of a room's state.
  FIELD_SERVER_ONLY = 1 << 16,
  FIELD_COLOR = 1 << 17, // Besides its choices it takes hex digits, and then holds HEX_COLOR | rgb.
  FIELD_YAWED = 1 << 18, // Points that turn with the entity, and do not keep to the world's axes.
} FieldFlag;

enum { HEX_COLOR = 1 << 24 };

typedef struct Field {
  int tag; // Permanent: it stands for the field on the wire. Never reuse one.
  const char *name;
  FieldType type;
  size_t offset, size;
  double initial[3];          // The default: one number, or three for a vector.
  double min, max;            // Of each number.
  double step;                // For a menu's arrows; 0 lets the menu choose.
  const char *const *choices; // For an int that is written as a word. Ends with NULL.
  const char *unit;
  const char *help;
  const char *sample; // What the editor's palette starts it at, if the default would not do.
  unsigned flags;

  // For an int that has gained values since a release: the nearest one that the release can read.
  // A message has that under the field's tag, and the exact value under a second tag.
  int32_t (*nearest_released)(int32_t value);
} Field;

typedef struct FieldTable {
  const Field *fields;
  int count;
  size_t size; // Of the struct.

  // Quicker forms of fields_hash and fields_differences, or NULL. See field_inline.h.
  uint64_t (*hash)(const void *object, uint64_t hash);
  uint64_t (*differences)(const void *a, const void *b);
} FieldTable;

// clang-format off
#define FIELD_TYPE_OF(value) _Generic((value), \
    bool: FIELD_BOOL, int32_t: FIELD_INT, int64_t: FIELD_LONG, double: FIELD_REAL, \
    Vec3: FIELD_VEC, char *: FIELD_TEXT, Points: FIELD_POINTS)

// One row. Its type comes from the member's, so the two cannot disagree.
#define FIELD_AS(tag_, name_, Struct, member, ...) \
  {.tag = (tag_), .name = (name_), .type = FIELD_TYPE_OF(((Struct *)0)->member), \
   .offset = offsetof(Struct, member), .size = sizeof(((Struct *)0)->member), __VA_ARGS__}
#define FIELD(tag, Struct, member, ...) FIELD_AS(tag, #member, Struct, member, __VA_ARGS__)
#define FIELD_TABLE(Struct, rows) {.fields = (rows), .count = COUNT_OF(rows), .size = sizeof(Struct)}

#define RANGE(low, high) .min = (low), .max = (high)
#define ANY_PLACE RANGE(-WORLD_EXTENT, WORLD_EXTENT)
#define ANY_TICK RANGE(0, (double)TICK_MAX)
#define ANY_ANGLE RANGE(-360, 360), .unit = "degrees"

// clang-format on

// Just past the last row. An empty table's `fields` is NULL, and C allows no arithmetic on that.
static inline const Field *fields_end(const FieldTable *table) {
  return table->count ? table->fields + table->count : table->fields;
}

// The address of a field within a struct: field_in to write it, and field_of to read it.
static inline void *field_in(const Field *field, void *object) {
  return (char *)object + field->offset;
}

static inline const void *field_of(const Field *field, const void *object) {
  return (const char *)object + field->offset;
}

// A bool, int or long field as one kind of number.
static inline int64_t field_get_whole(const Field *field, const void *object) {
  const void *value = field_of(field, object);
  if (field->type == FIELD_BOOL)
    return *(const bool *)value;
  return field->type == FIELD_INT ? *(const int32_t *)value : *(const int64_t *)value;
}

// The setters check first, and change nothing if they refuse.
bool field_set_whole(const Field *field, void *object, int64_t value, Error *error);
bool field_set_real(const Field *field, void *object, double value, Error *error);
bool field_set_vec(const Field *field, void *object, Vec3 value, Error *error);
bool field_set_text(const Field *field, void *object, const char *text, size_t length,
                    Error *error);
bool field_add_point(const Field *field, void *object, Vec3 point, Error *error);

// Sets a field from its text. For a FIELD_SET, adds one member.
bool field_parse(const Field *field, void *object, const char *text, Error *error);

void field_reset(const Field *field, void *object);
bool field_equal(const Field *field, const void *a, const void *b);

// What the field takes, in words: "a number from 0.5 to 60 (seconds)".
void field_describe(const Field *field, char *text, size_t size);

// The field's default as a file would give it; empty if it has none worth showing.
void field_describe_default(const Field *field, char *text, size_t size);

const Field *fields_find_tag(const FieldTable *table, int64_t tag);
const Field *fields_find_name(const FieldTable *table, const char *name);
void fields_reset(const FieldTable *table, void *object);
bool fields_equal(const FieldTable *table, const void *a, const void *b);
// A bit mask, in which bit i is set if the two differ in row i.
uint64_t fields_differences(const FieldTable *table, const void *a, const void *b);
// Resets the fields that are not FIELD_KEPT, as a checkpoint does. True if anything changed.
bool fields_reset_unkept(const FieldTable *table, void *object);
uint64_t fields_hash(const FieldTable *table, const void *object, uint64_t hash);
