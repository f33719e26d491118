#include "proto/replay/replay.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/os/files.h"
#include "proto/wire/records.h"
#include "proto/wire/snapshot.h"

enum { VARINT_MAX_BYTES = 4 };

bool replay_next(const Replay *replay, size_t *offset, ReplayMessage *message) {
  const ReplayContents *contents = &replay->contents;
  size_t at = *offset;
  size_t size = 0;
  for (int i = 0; i < VARINT_MAX_BYTES && at < contents->size; i++) {
    uint8_t byte = contents->bytes[at++];
    size |= (size_t)(byte % VARINT_MORE_BIT) << 7 * i;
    if (byte & VARINT_MORE_BIT)
      continue;
    if (size > contents->size - at || size > MESSAGE_MAX_FROM_SERVER)
      return false;
    *message = (ReplayMessage){contents->bytes + at, size};
    *offset = at + size;
    return true;
  }
  return false;
}

static bool index_snapshot(Replay *replay, const Decoder *decoder, uint32_t offset, Error *error) {
  SnapshotHeader header;
  if (!snapshot_decode_header(decoder, &header, error))
    return false;
  bool is_key = header.base_tick == 0;
  bool follows = replay->key_count > 0 && header.base_tick == replay->last_tick &&
                 replay->keys[replay->key_count - 1].revision_count == replay->revision_count;
  if (header.tick <= replay->last_tick || header.epoch != 0 || replay->revision_count == 0 ||
      !(is_key || follows))
    return error_set(error, "a snapshot is out of order");
  replay->last_tick = header.tick;
  if (!is_key)
    return true;
  replay->keys =
      memory_reserve(replay->keys, &replay->key_capacity, replay->key_count + 1, sizeof(Keyframe));
  replay->keys[replay->key_count++] = (Keyframe){header.tick, offset, replay->revision_count};
  return true;
}

static bool index_revision(Replay *replay, Revision revision, Error *error) {
  if (revision.is_edit && replay->revision_count == 0)
    return error_set(error, "an edit comes before the level");
  replay->revisions = memory_reserve(replay->revisions, &replay->revision_capacity,
                                     replay->revision_count + 1, sizeof revision);
  replay->revisions[replay->revision_count++] = revision;
  return true;
}

static bool index_event(Replay *replay, const Decoder *decoder, Error *error) {
  Event event;
  if (!event_decode(decoder, &event, error))
    return false;
  if (event.type >= EVENT_TYPE_COUNT || replay->mark_count == REPLAY_MAX_MARKS)
    return true;
  replay->marks = memory_reserve(replay->marks, &replay->mark_capacity, replay->mark_count + 1,
                                 sizeof(ReplayMarker));
  replay->marks[replay->mark_count++] = (ReplayMarker){event.tick, event.type};
  return true;
}

static bool index_message(Replay *replay, Decoder *decoder, size_t *offset, Error *error) {
  uint32_t start = (uint32_t)*offset;
  ReplayMessage message;
  if (!replay_next(replay, offset, &message))
    return error_set(error, "a message has the wrong size");
  int type = decoder_open(decoder, message.bytes, message.size, error);
  switch (type) {
  case MESSAGE_SNAPSHOT:
    return index_snapshot(replay, decoder, start, error);
  case MESSAGE_LEVEL:
  case MESSAGE_EDIT:
    return index_revision(replay, (Revision){start, type == MESSAGE_EDIT}, error);
  case MESSAGE_EVENT:
    return index_event(replay, decoder, error);
  default:
    if (message_flags(type) & MESSAGE_IS_CONNECTION_ONLY)
      return error_set(error, "a message of type %d belongs to a connection", type);
    return type != 0;
  }
}

static bool make_index(Replay *replay, Error *error) {
  Decoder *decoder = decoder_create();
  bool ok = true;
  for (size_t offset = 0; ok && offset < replay->contents.size;)
    ok = index_message(replay, decoder, &offset, error) ||
         error_prefix(error, "not a sound replay: ");
  decoder_destroy(decoder);
  if (ok && replay->key_count == 0)
    return error_set(error, "%s before anything was recorded",
                     replay->contents.cut_short ? "cut short" : "it ends");
  replay->first_tick = ok ? replay->keys[0].tick : 0;
  return ok;
}

Replay *replay_parse(uint8_t *file, size_t size, Error *error) {
  Replay *replay = memory_alloc(1, sizeof *replay);
  if (blocks_open(&replay->contents, file, size, error) && make_index(replay, error))
    return replay;
  replay_destroy(replay);
  return NULL;
}

Replay *replay_load(const char *path, Error *error) {
  Source source;
  if (!source_read_up_to(&source, path, REPLAY_MAX_BYTES, error))
    return NULL;
  Replay *replay = replay_parse((uint8_t *)source.text, source.size, error);
  if (!replay)
    error_write_before(error, "%s: ", path);
  return replay;
}

void replay_destroy(Replay *replay) {
  if (!replay)
    return;
  free(replay->contents.bytes);
  free(replay->keys);
  free(replay->revisions);
  free(replay->marks);
  free(replay);
}

const Keyframe *replay_keyframe_for(const Replay *replay, int64_t tick) {
  int low = 0;
  for (int high = replay->key_count - 1; low < high;) {
    int middle = (low + high + 1) / 2;
    if (replay->keys[middle].tick <= tick)
      low = middle;
    else
      high = middle - 1;
  }
  return &replay->keys[low];
}
