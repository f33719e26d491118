#include "proto/wire/snapshot.h"

#include <assert.h>
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "proto/wire/body_bytes.h"
#include "proto/wire/pack.h"
#include "proto/wire/path_bytes.h"

enum { HEADER_VALUES = 4, CONTENT_VALUES = 4 };

void baseline_set(Baseline *baseline, int64_t tick, const Progress *progress, const Team *team) {
  baseline->tick = tick;
  baseline->progress = *progress;
  baseline->count = team->count;
  memcpy(baseline->characters, team->characters, (size_t)team->count * sizeof(Character));
  for (int i = 0; i < team->count - 1; i++)
    baseline->ropes[i] = team->ropes[i].state;
}

static int history_vacancy(const SnapshotHistory *history, int64_t needed_from) {
  int oldest = 0;
  for (int i = 0; i < SNAPSHOT_HISTORY; i++) {
    if (history->ticks[i] < needed_from || history->ticks[i] == 0)
      return i;
    if (history->ticks[i] < history->ticks[oldest])
      oldest = i;
  }
  return oldest;
}

void history_add(SnapshotHistory *history, int64_t tick, int64_t needed_from,
                 const Progress *progress, const Team *team) {
  int place = history_vacancy(history, needed_from);
  history->ticks[place] = tick;
  if (!history->at[place])
    history->at[place] = memory_alloc(1, sizeof(Baseline));
  baseline_set(history->at[place], tick, progress, team);
}

const Baseline *history_find(const SnapshotHistory *history, int64_t tick) {
  for (int i = 0; tick > 0 && i < SNAPSHOT_HISTORY; i++)
    if (history->ticks[i] == tick)
      return history->at[i];
  return NULL;
}

void history_release(SnapshotHistory *history) {
  for (int i = 0; i < SNAPSHOT_HISTORY; i++)
    free(history->at[i]);
  *history = (SnapshotHistory){0};
}

// The defaults stand in for whatever a baseline lacks: everything, or a player who has joined
// since.
static const Baseline *or_defaults(const Baseline *base, int count, Baseline *defaults) {
  if (base && base->count >= count)
    return base;
  int known = base ? base->count : 0;
  if (base)
    *defaults = *base;
  else
    fields_reset(&progress_table, &defaults->progress);
  for (int seat = known; seat < SEATS_MAX; seat++) {
    fields_reset(&character_table, &defaults->characters[seat]);
    if (seat > 0)
      fields_reset(&rope_table, &defaults->ropes[seat - 1]);
  }
  return defaults;
}

// Each state that changed after `since`, as an entity's index and a difference from the defaults.
static void pack_states(Packer *packer, const World *world, int64_t since) {
  const Entity *const *entities = world->level->stateful;
  int count = since >= world->last_change_tick ? 0 : world->level->stateful_count;
  size_t changed = 0;
  for (int i = 0; i < count; i++)
    changed += world->state_ticks[entities[i]->index] > since;

  msgpack_pack_array(packer, 2 * changed);
  for (int i = 0; i < count; i++) {
    const Entity *entity = entities[i];
    if (world->state_ticks[entity->index] <= since)
      continue;
    alignas(max_align_t) unsigned char defaults[STATE_MAX_BYTES];
    alignas(max_align_t) unsigned char state[STATE_MAX_BYTES];
    const FieldTable *table = &kind_of(entity)->state;
    fields_reset(table, defaults);
    memcpy(state, world_state(world, entity), table->size);
    for (const Field *field = table->fields; since > 0 && field < fields_end(table); field++)
      if (field->flags & FIELD_SERVER_ONLY)
        field_reset(field, state);
    msgpack_pack_int(packer, entity->index);
    pack_delta(packer, table, defaults, state);
  }
}

// Reliable and unreliable messages overtake each other, so an entity ignores a state that is older
// than its own.
static bool unpack_states(const Value *value, int64_t tick, World *world, Error *error) {
  ArrayReader items = array_reader(value);
  while (array_remaining(&items)) {
    int64_t index = array_next_int(&items, 0, world->level->entity_count - 1);
    if (items.faulty)
      break;
    const Entity *entity = &world->level->entities[index];
    const FieldTable *table = &kind_of(entity)->state;
    alignas(max_align_t) unsigned char state[STATE_MAX_BYTES] = {0};
    fields_reset(table, state);
    if (!unpack_delta(array_next(&items), table, state, error))
      return false;
    if (tick < world->state_ticks[index])
      continue;
    memcpy(world_state(world, entity), state, table->size);
    world->state_ticks[index] = tick;
    if (tick > world->last_change_tick)
      world->last_change_tick = tick;
    if (kind_of(entity)->body)
      world_note_body_state(world, entity, tick);
  }
  return !items.faulty || error_set(error, "states: wrong form");
}

void states_encode(Encoder *encoder, int64_t tick, const World *world, int64_t since) {
  Packer packer = pack_message(encoder, MESSAGE_STATES, 2);
  msgpack_pack_int64(&packer, tick);
  pack_states(&packer, world, since);
}

bool states_decode(const Decoder *decoder, World *world, Error *error) {
  ArrayReader items = decoder_reader(decoder);
  int64_t tick = array_next_int(&items, 0, TICK_MAX);
  return unpack_states(array_next(&items), tick, world, error);
}

static Packer pack_header(Encoder *encoder, const SnapshotHeader *header, bool has_bodies) {
  bool has_arrival = header->arrival != ARRIVAL_UNKNOWN;
  Packer packer = pack_message(encoder, MESSAGE_SNAPSHOT,
                               HEADER_VALUES + CONTENT_VALUES + has_bodies + has_arrival);
  msgpack_pack_int(&packer, header->epoch);
  msgpack_pack_int64(&packer, header->tick);
  msgpack_pack_int64(&packer, header->tick - header->base_tick);
  msgpack_pack_int64(&packer, header->newest_input - header->tick);
  return packer;
}

// It is one byte, and comes last so that the first release's clients can ignore it.
static void pack_arrival(Packer *packer, InputArrival arrival) {
  if (arrival == ARRIVAL_EARLY)
    msgpack_pack_true(packer);
  else if (arrival == ARRIVAL_BY_NOW)
    msgpack_pack_false(packer);
}

void snapshot_readdress(Encoder *encoder, const SnapshotHeader *was, const SnapshotHeader *header) {
  uint8_t body[MESSAGE_MAX_UNRELIABLE];
  size_t size = encoder->size - 1; // Without the arrival.
  assert(size <= sizeof body && was->arrival != ARRIVAL_UNKNOWN);
  uint8_t value_count = encoder->bytes[0];
  pack_header(encoder, was, false); // The same bytes again, which tells where they end.
  size -= encoder->size;
  memcpy(body, encoder->bytes + encoder->size, size);

  Packer packer = pack_header(encoder, header, false);
  encoder->bytes[0] = value_count;
  encoder_append(encoder, body, size);
  pack_arrival(&packer, header->arrival);
}

void snapshot_encode(Encoder *encoder, const SnapshotHeader *header, const Baseline *base,
                     const SnapshotSource *source) {
  Baseline defaults;
  const Team *team = source->team;
  base = or_defaults(base, team->count, &defaults);
  bool has_bodies = source->with_bodies && source->world->level->body_count > 0;
  Packer packer = pack_header(encoder, header, has_bodies);
  pack_delta(&packer, &progress_table, &base->progress, source->progress);
  msgpack_pack_array(&packer, (size_t)team->count);
  for (int i = 0; i < team->count; i++)
    pack_delta(&packer, &character_table, &base->characters[i], &team->characters[i]);
  msgpack_pack_array(&packer, 2 * (size_t)(team->count - 1));
  for (int i = 0; i < team->count - 1; i++) {
    uint8_t bytes[PATH_MAX_BYTES];
    pack_delta(&packer, &rope_table, &base->ropes[i], &team->ropes[i].state);
    msgpack_pack_bin_with_body(&packer, bytes, path_to_bytes(&team->ropes[i].path, bytes));
  }
  pack_states(&packer, source->world, source->states_since);
  if (has_bodies) {
    uint8_t bytes[BODIES_MAX_BYTES];
    msgpack_pack_bin_with_body(
        &packer, bytes,
        bodies_to_bytes(source->world, header->tick, header->tick / SNAPSHOT_INTERVAL, bytes));
  }
  pack_arrival(&packer, header->arrival);
}

static SnapshotHeader take_header(ArrayReader *items) {
  SnapshotHeader header = {.epoch = (int32_t)array_next_int(items, 0, INT32_MAX)};
  header.tick = array_next_int(items, 1, TICK_MAX);
  header.base_tick = header.tick - array_next_int(items, 1, header.tick);
  header.newest_input = header.tick + array_next_int(items, -header.tick, TICK_MAX);
  return header;
}

bool snapshot_decode_header(const Decoder *decoder, SnapshotHeader *header, Error *error) {
  ArrayReader items = decoder_reader(decoder);
  *header = take_header(&items);
  for (int i = 0; array_remaining(&items); i++) {
    const Value *value = array_next(&items);
    if (i >= CONTENT_VALUES && value->type == MSGPACK_OBJECT_BOOLEAN)
      header->arrival = value->via.boolean ? ARRIVAL_EARLY : ARRIVAL_BY_NOW;
  }
  return !items.faulty || error_set(error, "snapshot: wrong form");
}

static bool unpack_rope(ArrayReader *items, const RopeState *base, const Character ends[2],
                        const Terrain *terrain, Rope *rope, Error *error) {
  rope->state = *base;
  path_reset(&rope->path, ends[0].position, ends[1].position);
  if (!unpack_delta(array_next(items), &rope_table, &rope->state, error))
    return false;
  const Value *path = array_next(items);
  return (path->type == MSGPACK_OBJECT_BIN &&
          path_from_bytes(&rope->path, terrain, (const uint8_t *)path->via.bin.ptr,
                          path->via.bin.size)) ||
         error_set(error, "path: wrong form");
}

bool snapshot_decode(const Decoder *decoder, const Baseline *base, Progress *progress, Team *team,
                     World *world, Error *error) {
  Baseline defaults;
  base = or_defaults(base, world->level->seat_count, &defaults);
  ArrayReader items = decoder_reader(decoder);
  int64_t tick = take_header(&items).tick;

  *progress = base->progress;
  if (!unpack_delta(array_next(&items), &progress_table, progress, error))
    return false;
  if (progress->checkpoint >= world->level->entity_count)
    return error_set(error, "checkpoint: no such entity");

  ArrayReader characters = array_reader(array_next(&items));
  if (array_remaining(&characters) < 1 || array_remaining(&characters) > world->level->seat_count)
    return error_set(error, "characters: not as many as the level allows");
  team->count = array_remaining(&characters);
  for (int i = 0; i < team->count; i++) {
    team->characters[i] = base->characters[i];
    if (!unpack_delta(array_next(&characters), &character_table, &team->characters[i], error))
      return false;
  }

  ArrayReader ropes = array_reader(array_next(&items));
  for (int i = 0; i < team->count - 1; i++)
    if (!unpack_rope(&ropes, &base->ropes[i], &team->characters[i], &world->level->terrain,
                     &team->ropes[i], error))
      return false;

  // The entities' states, and then the bodies' positions, which are optional.
  if (!unpack_states(array_next(&items), tick, world, error))
    return false;
  if (world->level->body_count == 0 || !array_remaining(&items))
    return true;
  const Value *bodies = array_next(&items);
  if (bodies->type == MSGPACK_OBJECT_BOOLEAN) // They were left out, and this is the arrival.
    return true;
  return (bodies->type == MSGPACK_OBJECT_BIN &&
          bodies_from_bytes(world, tick, (const uint8_t *)bodies->via.bin.ptr,
                            bodies->via.bin.size)) ||
         error_set(error, "bodies: wrong form");
}
