// Plays a replay by feeding its messages to a replica. So a replay is watched just as a spectator
// watches, and needs none of the rules that it was recorded under.
#pragma once

#include "client/session/replica.h"
#include "proto/replay/replay.h"

typedef struct Playback {
  Replay *replay;
  Replica replica;
  double tick; // The instant that is shown.
  double speed;
  bool paused;
  bool failed; // A message in the replay is unusable, and `error` says why.
  Error error;

  size_t offset;      // Of the next message.
  int revision_count; // How many of the replay's levels and edits the replica has had.
  int32_t seeks;
} Playback;

Playback *playback_create(Replay *replay, ReplicaHooks hooks); // Takes ownership of the replay.
void playback_destroy(Playback *playback);

// Returns how many seconds have passed in the game.
double playback_update(Playback *playback, double seconds);
// The events on the way are not played.
void playback_seek(Playback *playback, double tick);

static inline bool playback_is_at_end(const Playback *playback) {
  return playback->tick >= (double)playback->replay->last_tick;
}
