// A server's recordings. Each run goes to a file of its own as it is played, a block at a time, on
// a thread that does nothing else. A recording that meets trouble is cut short; play goes on.
#pragma once

#include "common/os/quota_folder.h"
#include "proto/replay/recorder.h"
#include "server/replay/verify.h"

enum {
  ARCHIVE_BACKLOG_BYTES = 64 << 20, // That may wait for a slow disk.
  // The quota allows one recording under way for each this many, so that a busy server's are not
  // all cut short.
  MEGABYTES_PER_RECORDING = 2,
};

typedef struct Archive Archive;

typedef struct Recording {
  Recorder *recorder;
  Archive *archive;
  struct RecordingFile *target;
  bool is_cut;
} Recording;

// Called when recordings begin to fail.
typedef void ArchiveTrouble(void *context, const char *why);

// Its files go in `data`/replays.
Archive *archive_create(const char *data, int megabytes, ArchiveTrouble *trouble, void *context);
void archive_destroy(Archive *archive); // After every recording has ended. It waits for the disk.
void archive_update(Archive *archive, bool wait);

Recording *recording_begin(Archive *archive, const char *level); // NULL if it has enough under way.
void recording_update(Recording *recording); // Queues its finished blocks for the disk.
void recording_end(Recording *recording);

// Keeps a copy of it as far as it has come, in place of the level's last. `name` is then its path
// in the archive.
void recording_keep_as_best(Recording *recording, const char *level, char name[FILE_NAME_SIZE]);

// `bytes` is the size of the file that was kept, or 0 if none was. Then `result` says why.
typedef void ProofDone(void *context, const VerifyResult *result, int64_t bytes);

// Verifies the recording so far, as proof of a ranked time. If that shows a whole run with no edits
// and no assists, it is kept at `path`. `done` is called once, in a later archive_update.
void recording_keep_as_proof(Recording *recording, const char *path, ProofDone *done,
                             void *context);
