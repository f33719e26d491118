// A replay being watched, with no window.
#pragma once

#include "client/session/playback.h"
#include "client/session/session.h"

typedef struct TestViewer {
  Playback *playback;
  int events[EVENT_TYPE_COUNT];
} TestViewer;

TestViewer *test_viewer_begin(Replay *replay); // Owns it.
void test_viewer_end(TestViewer *viewer);
uint64_t test_viewer_hash(const TestViewer *viewer); // Of all that it shows.

// These end the program if there is no sound replay.
Replay *replay_of_session(const Session *session);
Replay *replay_in_file(const char *path);

Replay *replay_from_bytes(const uint8_t *bytes, size_t size, Error *error); // It copies them.
