// A client's own recording of the run that it is in. It stays in memory until the player saves it,
// or the next run starts. It can be verified only if the client's Hello asked for the journal.
#pragma once

#include "client/session/replica.h"
#include "proto/replay/recorder.h"

// A zeroed LocalRecording is an empty one.
typedef struct LocalRecording {
  Recorder *recorder; // NULL until the first welcome.
  int32_t run;
  int levels_seen;
} LocalRecording;

// Call it after the replica has received each message.
void local_recording_add(LocalRecording *recording, const Replica *replica, int type,
                         const uint8_t *bytes, size_t size);

// Appends the whole replay so far to `file`. Returns false if there is nothing to watch yet.
bool local_recording_copy(const LocalRecording *recording, Encoder *file);
void local_recording_release(LocalRecording *recording);
