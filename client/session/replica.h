// A client's copy of a room: the level, the seats, and the newest state that the server has sent.
// It is fed with messages, from a connection or from a replay, and it has no clock and sends
// nothing. The view draws from it.
#pragma once

#include "client/session/level_cache.h"
#include "proto/wire/lists.h"
#include "proto/wire/snapshot.h"

// Either may be NULL.
typedef struct ReplicaHooks {
  void *context;
  void (*event)(void *context, const Event *event);
  void (*notice)(void *context, const Notice *notice);
} ReplicaHooks;

// Only replica.c changes these members.
typedef struct Replica {
  // The room.
  Welcome welcome;
  About about; // Its server.
  SeatInfo seats[SEATS_MAX];
  int64_t seat_heard_us[SEATS_MAX]; // When each seat's message arrived.
  int pause_seconds;     // Left at most, while the players have paused the room; otherwise 0.
  LevelList *level_list; // The server's levels. NULL until they have been asked for.

  // Its level.
  Level *level;
  bool level_is_cached; // The level cache owns it.
  int levels_seen;      // Counts each time that the level is replaced.
  int edits_seen;       // Counts each edit. A newer revision of the same level counts in both.
  Encoder models;       // The MESSAGE_MODELS that it was published with, checked; or empty.
  int models_seen;      // Counts each time that they change.

  // Its state, as of the newest snapshot.
  int64_t tick; // 0 until this epoch's first snapshot.
  World world;
  Progress progress;
  Team team;
  char signals[CHAT_SIZE]; // The last NOTICE_SIGNALS.
  SnapshotHistory history;
  int teleport_count; // Counts each time that the team moves in a way that must not be smoothed.
  int64_t snapshots, snapshots_missed;

  ReplicaHooks hooks;
  LevelCache *level_cache;
  Decoder *decoder;
} Replica;

// What a message was, for the replica's owner.
typedef struct Received {
  int type;
  bool is_newest_snapshot; // If so, `header` is its header.
  SnapshotHeader header;
  Refusal refusal; // If the type is MESSAGE_REFUSAL.
  Notice notice;   // If the type is MESSAGE_NOTICE.
} Received;

// `level_cache` may be NULL. Otherwise it must outlive the replica.
void replica_init(Replica *replica, ReplicaHooks hooks, LevelCache *level_cache);
void replica_release(Replica *replica);

// Applies one message, which arrived at `now_us`. Returns false if it is malformed.
bool replica_receive(Replica *replica, const uint8_t *bytes, size_t size, int64_t now_us,
                     Received *received, Error *error);
// Ignores snapshots until the next welcome. Call it when a connection is lost.
void replica_await_welcome(Replica *replica);

// These two are for a replay, which has no welcomes, and may jump to another version of its level.
void replica_start_run(Replica *replica, int32_t run);
void replica_set_level(Replica *replica, Level *level); // Takes ownership of it.

// Whether one of the level's senders holds its signal on. Only a builder is told.
bool replica_sender_is_on(const Replica *replica, const Sender *sender);

// There is a level, and a team in it.
static inline bool replica_has_team(const Replica *replica) {
  return replica->tick > 0;
}

// Whether this client plays the seat.
static inline bool replica_plays(const Replica *replica, int seat) {
  return replica->welcome.seats >> seat & 1;
}

static inline int replica_first_seat(const Replica *replica) {
  return replica->welcome.seats ? __builtin_ctz((unsigned)replica->welcome.seats) : 0;
}

static inline bool replica_owns_room(const Replica *replica) {
  return replica->welcome.seats && replica->seats[replica_first_seat(replica)].owner;
}

static inline bool replica_may_build(const Replica *replica) {
  return replica->welcome.seats && replica->seats[replica_first_seat(replica)].builder;
}
