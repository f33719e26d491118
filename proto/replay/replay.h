// A replay in memory: its messages, and where among them things are.
#pragma once

#include "proto/replay/blocks.h"

#define REPLAY_ENDING ".replay"
#define REPLAY_FOLDER "replays" // In a data folder.

enum { REPLAY_MAX_MARKS = 65536 }; // Later events are still played, but not marked.

// A snapshot that depends on no other.
typedef struct Keyframe {
  int64_t tick;
  uint32_t offset;
  int revision_count; // How many revisions come before it.
} Keyframe;

// A level, or an edit of the one before.
typedef struct Revision {
  uint32_t offset;
  bool is_edit;
} Revision;

typedef struct ReplayMarker {
  int64_t tick;
  int32_t event_type;
} ReplayMarker;

typedef struct Replay {
  ReplayContents contents;
  int64_t first_tick, last_tick; // Of its snapshots.
  Keyframe *keys;
  Revision *revisions;
  ReplayMarker *marks;
  int key_count, revision_count, mark_count;
  int key_capacity, revision_capacity, mark_capacity;
} Replay;

typedef struct ReplayMessage {
  const uint8_t *bytes;
  size_t size;
} ReplayMessage;

// Both are NULL, with the reason, unless there is something to watch. One that was cut short is not
// an error.
Replay *replay_load(const char *path, Error *error);
Replay *replay_parse(uint8_t *file, size_t size, Error *error); // Owns `file` from now on.
void replay_destroy(Replay *replay);

// Reads the message at `*offset`, which starts from 0, and moves that on. False at the end.
bool replay_next(const Replay *replay, size_t *offset, ReplayMessage *message);

// The last keyframe that is not after `tick`, or else the first.
const Keyframe *replay_keyframe_for(const Replay *replay, int64_t tick);
