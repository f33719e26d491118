#include "proto/wire/journal.h"

#include <string.h>

#include "common/base/memory.h"
#include "proto/wire/pack.h"

static const double FARTHEST_KNOT = 10 * WORLD_EXTENT;

void input_block_encode(Encoder *encoder, const InputBlock *block) {
  Packer packer = pack_message(encoder, MESSAGE_INPUT_BLOCK, 5);
  msgpack_pack_int64(&packer, block->inputs.last_tick);
  pack_input_lists(&packer, &block->inputs);
  msgpack_pack_bin_with_body(&packer, block->checks, (size_t)block->inputs.tick_count);
  msgpack_pack_int64(&packer, block->hash);
  msgpack_pack_array(&packer, block->has_change ? 2 : 0);
  if (!block->has_change)
    return;
  msgpack_pack_int(&packer, block->change_type);
  msgpack_pack_int(&packer, block->change_value);
}

bool input_block_decode(const Decoder *decoder, InputBlock *block, Error *error) {
  ArrayReader items = decoder_reader(decoder);
  block->inputs.last_tick = array_next_int(&items, 0, TICK_MAX);
  if (!unpack_input_lists(array_next(&items), &block->inputs, error))
    return false;
  const Value *checks = array_next(&items);
  block->hash = array_next_int(&items, INT64_MIN, INT64_MAX);
  ArrayReader change = array_reader(array_next(&items));
  block->has_change = array_remaining(&change) > 0;
  if (block->has_change) {
    block->change_type = (int32_t)array_next_int(&change, 0, INT32_MAX);
    block->change_value = (int32_t)array_next_int(&change, INT32_MIN, INT32_MAX);
  }
  if (items.faulty || change.faulty || checks->type != MSGPACK_OBJECT_BIN ||
      checks->via.bin.size != (uint32_t)block->inputs.tick_count)
    return error_set(error, "input block: wrong form");
  memcpy(block->checks, checks->via.bin.ptr, checks->via.bin.size);
  return true;
}

static void pack_path(Packer *packer, const Path *path) {
  msgpack_pack_array(packer, 1 + 6 * (size_t)path->count);
  msgpack_pack_int(packer, path->settled);
  for (const Knot *knot = path->knots; knot < path->knots + path->count; knot++) {
    for (int axis = 0; axis < 3; axis++)
      msgpack_pack_double(packer, vec_component(knot->at, axis));
    msgpack_pack_int(packer, knot->solid);
    msgpack_pack_int(packer, knot->edge);
    msgpack_pack_int(packer, knot->changed_edge);
  }
}

static double take_coordinate(ArrayReader *items) {
  const Value *value = array_next(items);
  items->faulty |=
      value->type != MSGPACK_OBJECT_FLOAT64 || !(fabs(value->via.f64) <= FARTHEST_KNOT);
  return items->faulty ? 0 : value->via.f64;
}

static bool unpack_path(const Value *value, const Terrain *terrain, Path *path) {
  ArrayReader items = array_reader(value);
  path->settled = array_next_int(&items, 0, 1);
  for (path->count = 0; array_remaining(&items) && path_wraps(path) < PATH_MAX_WRAPS;
       path->count++) {
    Knot *knot = &path->knots[path->count];
    knot->at.x = take_coordinate(&items);
    knot->at.y = take_coordinate(&items);
    knot->at.z = take_coordinate(&items);
    knot->solid =
        (int32_t)array_next_int(&items, NO_SOLID, terrain->count + terrain->moving_count - 1);
    int edges = knot->solid == NO_SOLID ? HULL_MAX_EDGES : terrain_edge_count(terrain, knot->solid);
    knot->edge = (int16_t)array_next_int(&items, 0, edges - 1);
    knot->changed_edge = array_next_int(&items, 0, 1);
  }
  return !items.faulty && !array_remaining(&items) && path->count >= 2;
}

void full_state_encode(Encoder *encoder, const FullState *full_state, const World *world) {
  Encoder snapshot = {0};
  snapshot_encode(&snapshot, &(SnapshotHeader){.tick = full_state->tick + 1}, NULL,
                  &(SnapshotSource){&full_state->progress, &full_state->team, world, 0, false});
  Packer packer = pack_message(encoder, MESSAGE_FULL_STATE, 4);
  msgpack_pack_int64(&packer, full_state->tick);
  msgpack_pack_bin_with_body(&packer, snapshot.bytes, snapshot.size);
  encoder_release(&snapshot);
  msgpack_pack_array(&packer, (size_t)full_state->team.count - 1);
  for (int i = 0; i < full_state->team.count - 1; i++)
    pack_path(&packer, &full_state->team.ropes[i].path);
  msgpack_pack_array(&packer, (size_t)full_state->number_count);
  for (int i = 0; i < full_state->number_count; i++)
    msgpack_pack_int64(&packer, full_state->numbers[i]);
}

static bool unpack_snapshot(const Value *value, FullState *full_state, World *world, Error *error) {
  if (value->type != MSGPACK_OBJECT_BIN)
    return error_set(error, "no snapshot");
  Decoder *decoder = decoder_create();
  bool ok = (decoder_open(decoder, (const uint8_t *)value->via.bin.ptr, value->via.bin.size,
                          error) == MESSAGE_SNAPSHOT ||
             error_set(error, "no snapshot")) &&
            snapshot_decode(decoder, NULL, &full_state->progress, &full_state->team, world, error);
  decoder_destroy(decoder);
  return ok;
}

bool full_state_decode(const Decoder *decoder, FullState *full_state, World *world, Error *error) {
  ArrayReader items = decoder_reader(decoder);
  *full_state = (FullState){.tick = array_next_int(&items, 0, TICK_MAX - 1)};
  if (!unpack_snapshot(array_next(&items), full_state, world, error))
    return error_prefix(error, "full state: ");
  ArrayReader paths = array_reader(array_next(&items));
  for (int i = 0; i < full_state->team.count - 1; i++)
    if (!unpack_path(array_next(&paths), &world->level->terrain, &full_state->team.ropes[i].path))
      return error_set(error, "full state: a rope has the wrong form");
  ArrayReader numbers = array_reader(array_next(&items));
  full_state->numbers = memory_alloc((size_t)array_remaining(&numbers), sizeof(int64_t));
  while (array_remaining(&numbers))
    full_state->numbers[full_state->number_count++] =
        array_next_int(&numbers, INT64_MIN, INT64_MAX);
  return !numbers.faulty || error_set(error, "full state: wrong form");
}
