// Plays a replay by handing its messages to a session that has no server. So a replay is watched
// just as a spectator watches, and needs none of the rules that it was recorded under.
#pragma once

#include "client/session/session.h"
#include "proto/replay/replay.h"

typedef struct Playback {
  Replay *replay;
  double tick; // Where it is.
  double speed;
  bool paused;

  size_t offset;      // Of the next message.
  int revision_count; // Of the replay's, how many the session's level has.
  int32_t seeks;
} Playback;

// Owns `replay` from now on.
Playback *playback_create(Replay *replay);
void playback_destroy(Playback *playback);

// In place of session_update. Returns how many seconds have passed in the game.
double playback_update(Playback *playback, Session *session, double seconds);

// The events on the way are not played.
void playback_seek(Playback *playback, Session *session, double tick);

static inline bool playback_is_at_end(const Playback *playback) {
  return playback->tick >= (double)playback->replay->last_tick;
}
