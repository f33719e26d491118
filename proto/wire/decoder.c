// Reading messages: the Decoder of codec.h, and the ArrayReader of pack.h.
#include <stdlib.h>

#include "common/base/memory.h"
#include "proto/wire/pack.h"

enum { ZONE_BYTES = 32 * 1024, MAX_VALUES = 4000000 };

struct Decoder {
  msgpack_zone zone;
  Value root;
};

Decoder *decoder_create(void) {
  Decoder *decoder = memory_alloc(1, sizeof *decoder);
  if (!msgpack_zone_init(&decoder->zone, ZONE_BYTES))
    abort();
  return decoder;
}

void decoder_destroy(Decoder *decoder) {
  if (!decoder)
    return;
  msgpack_zone_destroy(&decoder->zone);
  free(decoder);
}

// What follows a value's first byte.
typedef struct ValueLayout {
  uint8_t count_bytes; // A length comes first, in this many bytes...
  uint8_t values_each; // ...which counts this many values for each, or with 0, bytes.
  uint8_t fixed_bytes;
  uint8_t count; // The length, if the first byte holds it.
} ValueLayout;

static ValueLayout layout_of(uint8_t first) {
  static const ValueLayout from_c4[] = {
      {1, 0, 0, 0}, {2, 0, 0, 0}, {4, 0, 0, 0},                              // bin
      {1, 0, 1, 0}, {2, 0, 1, 0}, {4, 0, 1, 0},                              // ext
      {0, 0, 4, 0}, {0, 0, 8, 0},                                            // float
      {0, 0, 1, 0}, {0, 0, 2, 0}, {0, 0, 4, 0}, {0, 0, 8, 0},                // uint
      {0, 0, 1, 0}, {0, 0, 2, 0}, {0, 0, 4, 0}, {0, 0, 8, 0},                // int
      {0, 0, 2, 0}, {0, 0, 3, 0}, {0, 0, 5, 0}, {0, 0, 9, 0}, {0, 0, 17, 0}, // fixext
      {1, 0, 0, 0}, {2, 0, 0, 0}, {4, 0, 0, 0},                              // str
      {2, 1, 0, 0}, {4, 1, 0, 0}, {2, 2, 0, 0}, {4, 2, 0, 0},                // array, map
  };
  if (first >= 0xc4 && first <= 0xdf)
    return from_c4[first - 0xc4];
  if (first >= 0x80 && first <= 0x9f)
    return (ValueLayout){.values_each = first < 0x90 ? 2 : 1, .count = first & 0x0f};
  return (ValueLayout){.count = first >= 0xa0 && first <= 0xbf ? first & 0x1f : 0};
}

// msgpack-c allocates for an array's stated length before it reads the array, so five bytes could
// reserve gigabytes. This checks first that every stated length is true, and that nothing trails.
// `owed` counts the values that have been announced and not yet seen.
static bool is_one_whole_value(const uint8_t *bytes, size_t size) {
  uint64_t at = 0;
  for (uint64_t owed = 1, seen = 0; owed > 0; owed--) {
    if (at + owed > size || ++seen > MAX_VALUES)
      return false;
    ValueLayout layout = layout_of(bytes[at++]);
    if (at + layout.count_bytes > size)
      return false;
    uint64_t count = layout.count;
    for (int i = 0; i < layout.count_bytes; i++)
      count = count << 8 | bytes[at++];
    owed += count * layout.values_each;
    at += layout.fixed_bytes + (layout.values_each ? 0 : count);
  }
  return at == size;
}

int decoder_open(Decoder *decoder, const uint8_t *bytes, size_t size, Error *error) {
  msgpack_zone_clear(&decoder->zone);
  size_t offset = 0;
  if (!is_one_whole_value(bytes, size) ||
      msgpack_unpack((const char *)bytes, size, &offset, &decoder->zone, &decoder->root) !=
          MSGPACK_UNPACK_SUCCESS)
    return error_set(error, "not MessagePack");
  ArrayReader items = array_reader(&decoder->root);
  int type = (int)array_next_int(&items, 1, UINT16_MAX);
  return items.faulty ? error_set(error, "no message type") : type;
}

ArrayReader array_reader(const Value *array) {
  if (array->type != MSGPACK_OBJECT_ARRAY)
    return (ArrayReader){.faulty = true};
  if (array->via.array.size == 0)
    return (ArrayReader){0};
  return (ArrayReader){array->via.array.ptr, array->via.array.ptr + array->via.array.size, false};
}

ArrayReader decoder_reader(const Decoder *decoder) {
  ArrayReader items = array_reader(&decoder->root);
  array_next(&items);
  return items;
}

const Value *array_next(ArrayReader *items) {
  static const Value nil = {.type = MSGPACK_OBJECT_NIL};
  items->faulty |= items->next == items->end;
  return items->faulty ? &nil : items->next++;
}

bool value_to_int(const Value *value, int64_t *number) {
  bool positive = value->type == MSGPACK_OBJECT_POSITIVE_INTEGER && value->via.u64 <= INT64_MAX;
  if (!positive && value->type != MSGPACK_OBJECT_NEGATIVE_INTEGER)
    return false;
  *number = value->via.i64;
  return true;
}

int64_t array_next_int(ArrayReader *items, int64_t low, int64_t high) {
  int64_t number = 0;
  items->faulty |= !value_to_int(array_next(items), &number) || number < low || number > high;
  return items->faulty ? low : number;
}

Bytes array_next_bytes(ArrayReader *items, size_t max_size) {
  const Value *value = array_next(items);
  items->faulty |= value->type != MSGPACK_OBJECT_BIN || value->via.bin.size > max_size;
  return items->faulty ? (Bytes){"", 0} : (Bytes){value->via.bin.ptr, value->via.bin.size};
}

// A short array, and then a small whole number. No encoder writes either in a longer form.
int message_peek_type(const uint8_t *bytes, size_t size) {
  return size >= 2 && (bytes[0] & 0xf0) == 0x90 && bytes[1] < 0x80 ? bytes[1] : 0;
}
