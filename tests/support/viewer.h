// A replay being watched, with no window.
#pragma once

#include "client/session/playback.h"

typedef struct Viewer {
  Session *session;
  Playback *playback;
  int events[EVENT_TYPE_COUNT];
} Viewer;

Viewer *viewer_begin(Replay *replay); // Owns it.
void viewer_end(Viewer *viewer);
uint64_t viewer_hash(const Viewer *viewer); // Of all that it shows.

// These end the program if there is no sound replay.
Replay *replay_of_session(const Session *session);
Replay *replay_in_file(const char *path);

Replay *replay_from_bytes(const uint8_t *bytes, size_t size, Error *error); // It copies them.
