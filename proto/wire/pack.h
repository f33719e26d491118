// MessagePack, for the rest of proto/wire only.
#pragma once

#include <msgpack.h>

#include "common/schema/field.h"
#include "proto/wire/codec.h"

typedef msgpack_packer Packer;
typedef msgpack_object Value;

// Empties the encoder and starts a message: an array of the type and `count` more values.
Packer pack_message(Encoder *encoder, MessageType type, int count);

// A cursor over an array. The first fault sticks, so a reader checks once, at the end.
typedef struct ArrayReader {
  const Value *next, *end;
  bool faulty;
} ArrayReader;

ArrayReader decoder_reader(const Decoder *decoder); // What follows the type.
ArrayReader array_reader(const Value *array);

static inline int array_remaining(const ArrayReader *items) {
  return items->faulty ? 0 : (int)(items->end - items->next);
}

const Value *array_next(ArrayReader *items); // Nil past the end.
int64_t array_next_int(ArrayReader *items, int64_t low, int64_t high);
Bytes array_next_bytes(ArrayReader *items, size_t max_size);
void pack_bytes(Packer *packer, Bytes bytes);
bool value_to_int(const Value *value, int64_t *number);

// A struct as a map from tags to values, leaving out those at their defaults.
void pack_fields(Packer *packer, const FieldTable *table, const void *object);
bool unpack_fields(const Value *map, const FieldTable *table, void *object, Error *error);

// The same for the fields that differ from `base`'s, with every number sent as a whole difference.
// Reals must be quantised. Unpacking changes `object`, which must start as `base`.
void pack_delta(Packer *packer, const FieldTable *table, const void *base, const void *object);
bool unpack_delta(const Value *map, const FieldTable *table, void *object, Error *error);

// The `at` of an Inputs, with its two counts.
struct Inputs;
void pack_input_lists(Packer *packer, const struct Inputs *inputs);
bool unpack_input_lists(const Value *value, struct Inputs *inputs, Error *error);
