// Delta-compressed snapshots: a room's state after one tick, as its difference from a baseline,
// which is a snapshot that the client has acknowledged.
#pragma once

#include "common/level/progress.h"
#include "common/level/world.h"
#include "common/motion/team.h"
#include "proto/wire/codec.h"

enum {
  SNAPSHOT_INTERVAL = 2, // Ticks between two snapshots.
  SNAPSHOT_HISTORY = 32, // How many each side keeps.
};

// What later snapshots are differences from. Ropes' paths and entities' states are not in it:
// those are sent whole.
typedef struct Baseline {
  int64_t tick;
  Progress progress;
  int count; // Of characters.
  Character characters[SEATS_MAX];
  RopeState ropes[SEATS_MAX - 1];
} Baseline;

void baseline_set(Baseline *baseline, int64_t tick, const Progress *progress, const Team *team);

// A zeroed SnapshotHistory is an empty one.
typedef struct SnapshotHistory {
  int64_t ticks[SNAPSHOT_HISTORY]; // Those of `at`, close together for searching.
  Baseline *at[SNAPSHOT_HISTORY];  // Each is allocated when its place is first used.
} SnapshotHistory;

// Replaces a snapshot from before `needed_from`, or else the oldest. So a server whose clients
// answer promptly uses the same few places again, and never allocates the others.
void history_add(SnapshotHistory *history, int64_t tick, int64_t needed_from,
                 const Progress *progress, const Team *team);
const Baseline *history_find(const SnapshotHistory *history, int64_t tick); // NULL if it is gone.
void history_release(SnapshotHistory *history);

// When a client's newest input reached the server, for the client to set its clock by.
typedef enum InputArrival {
  ARRIVAL_UNKNOWN, // A replay does not say, and nor does the first release's server.
  ARRIVAL_BY_NOW,  // By the snapshot's tick, or for an earlier snapshot.
  ARRIVAL_EARLY,   // Since the last snapshot, and with a whole tick to spare.
} InputArrival;

typedef struct SnapshotHeader {
  int32_t epoch;
  int64_t tick;
  int64_t base_tick;    // 0 for a difference from the defaults.
  int64_t newest_input; // The latest tick for which the server has this client's input; 0 for none.
  InputArrival arrival;
} SnapshotHeader;

typedef struct SnapshotSource {
  const Progress *progress;
  const Team *team;
  const World *world;
  // Entities whose state changed after this tick are included; TICK_MAX for none.
  int64_t states_since;
  bool with_bodies; // The positions of those that are awake.
} SnapshotSource;

// `base` is the baseline of the header's `base_tick`, or NULL.
void snapshot_encode(Encoder *encoder, const SnapshotHeader *header, const Baseline *base,
                     const SnapshotSource *source);

// Changes the header of the snapshot in `encoder`, for another client with the same baseline. The
// two headers differ only in `newest_input` and `arrival`, which both know.
void snapshot_readdress(Encoder *encoder, const SnapshotHeader *was, const SnapshotHeader *header);

bool snapshot_decode_header(const Decoder *decoder, SnapshotHeader *header, Error *error);
bool snapshot_decode(const Decoder *decoder, const Baseline *base, Progress *progress, Team *team,
                     World *world, Error *error);

// Entities' states alone, sent reliably: on joining, and when they will not fit in a snapshot.
void states_encode(Encoder *encoder, int64_t tick, const World *world, int64_t since);
bool states_decode(const Decoder *decoder, World *world, Error *error);
