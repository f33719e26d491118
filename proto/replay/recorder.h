// Writes one run as a replay. A replay is the protocol's own messages: those that a spectator needs
// to watch it, and the journal to verify it by. A server and a client record alike.
// It touches no file; its owner takes the bytes.
#pragma once

#include "proto/replay/blocks.h"
#include "proto/wire/records.h"
#include "proto/wire/snapshot.h"

// A keyframe is a snapshot that depends on none before it, so playback can start from it.
enum { KEYFRAME_INTERVAL_TICKS = 2 * TICKS_PER_SECOND };

typedef struct Recorder {
  Encoder file; // The finished bytes. The owner may empty it, to write them elsewhere.

  Encoder block, message;
  Checksum checksum;
  size_t total_bytes;
  bool is_full;
  Baseline last;    // Its tick is 0 before the first snapshot.
  int64_t key_tick; // Of the last keyframe; 0 if the next snapshot must be one.
  SeatInfo seats[SEATS_MAX];
} Recorder;

Recorder *recorder_create(void);
void recorder_destroy(Recorder *recorder);

// Give it every message that is sent reliably; it keeps those of the level, the journal and events.
void recorder_take(Recorder *recorder, int type, const uint8_t *bytes, size_t size);
void recorder_take_seat(Recorder *recorder, const SeatInfo *info);
void recorder_take_state(Recorder *recorder, int64_t tick, const Progress *progress,
                         const Team *team, const World *world);

// Brings `file` up to date, and appends to `ending` what would make it a whole replay.
// Recording can go on afterwards, so `ending` is `file` only if it will not.
void recorder_conclude(Recorder *recorder, Encoder *ending);
