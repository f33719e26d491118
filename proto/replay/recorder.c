#include "proto/replay/recorder.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"

enum {
  SPARE_BYTES = 1 << 20
}; // Kept free under the limit, for the blocks' own sizes and checksums.

Recorder *recorder_create(void) {
  Recorder *recorder = memory_alloc(1, sizeof *recorder);
  recorder->checksum = blocks_begin(&recorder->file);
  return recorder;
}

void recorder_destroy(Recorder *recorder) {
  if (!recorder)
    return;
  encoder_release(&recorder->file);
  encoder_release(&recorder->block);
  encoder_release(&recorder->message);
  free(recorder);
}

static void add_varint(Encoder *block, size_t value) {
  for (; value > 0; value /= VARINT_MORE_BIT) {
    uint8_t byte = (uint8_t)(value % VARINT_MORE_BIT);
    if (value >= VARINT_MORE_BIT)
      byte |= VARINT_MORE_BIT;
    encoder_append(block, &byte, 1);
  }
}

static void add(Recorder *recorder, const uint8_t *bytes, size_t size) {
  recorder->is_full |=
      recorder->total_bytes + recorder->block.size + size + SPARE_BYTES > REPLAY_MAX_BYTES;
  if (recorder->is_full)
    return;
  add_varint(&recorder->block, size);
  encoder_append(&recorder->block, bytes, size);
}

static void close_block(Recorder *recorder) {
  if (recorder->block.size == 0)
    return;
  size_t before = recorder->file.size;
  recorder->checksum =
      blocks_add(&recorder->file, recorder->checksum, recorder->block.bytes, recorder->block.size);
  recorder->total_bytes += recorder->file.size - before;
  recorder->block.size = 0;
}

void recorder_take(Recorder *recorder, int type, const uint8_t *bytes, size_t size) {
  if (message_flags(type) & MESSAGE_FORCES_KEYFRAME)
    recorder->key_tick = 0;
  if (message_flags(type) & MESSAGE_IS_RECORDED)
    add(recorder, bytes, size);
}

static void add_seat(Recorder *recorder, int seat) {
  recorder->seats[seat].seat = seat;
  seat_info_encode(&recorder->message, &recorder->seats[seat]);
  add(recorder, recorder->message.bytes, recorder->message.size);
}

void recorder_take_seat(Recorder *recorder, const SeatInfo *info) {
  SeatInfo *known = &recorder->seats[info->seat];
  if (known->status == info->status && strcmp(known->name, info->name) == 0)
    return;
  known->status = info->status;
  memcpy(known->name, info->name, sizeof known->name);
  add_seat(recorder, info->seat);
}

void recorder_take_state(Recorder *recorder, int64_t tick, const Progress *progress,
                         const Team *team, const World *world) {
  if (tick <= recorder->last.tick)
    return;
  bool is_key = !recorder->key_tick || tick >= recorder->key_tick + KEYFRAME_INTERVAL_TICKS;
  if (is_key && recorder->last.tick)
    close_block(recorder);
  SnapshotHeader header = {
      .tick = tick, .base_tick = is_key ? 0 : recorder->last.tick, .newest_input = tick};
  snapshot_encode(&recorder->message, &header, is_key ? NULL : &recorder->last,
                  &(SnapshotSource){progress, team, world, header.base_tick, true});
  add(recorder, recorder->message.bytes, recorder->message.size);
  baseline_set(&recorder->last, tick, progress, team);
  if (!is_key)
    return;
  recorder->key_tick = tick;
  for (int seat = 0; seat < world->level->seat_count; seat++)
    add_seat(recorder, seat);
}

void recorder_conclude(Recorder *recorder, Encoder *ending) {
  close_block(recorder);
  if (!recorder->is_full) // Or it is cut short, and must say so.
    blocks_end(ending, recorder->checksum);
}
