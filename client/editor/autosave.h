// Keeps what a builder sees on this machine's disk, as soon as each edit is accepted.
//
// A sitting is one stretch of building on one level. Each has its own dated file in the user's
// folder "autosaves", so a new one never replaces an earlier one's work. The latest is also the
// level "autosave".
#pragma once

#include "client/session/replica.h"
#include "common/os/dated_files.h"
#include "common/os/worker.h"

enum { AUTOSAVES_KEPT = 50 };

typedef struct AutosaveJob AutosaveJob;

// Set `worker`, and zero the rest. It must outlive the worker's jobs.
typedef struct Autosave {
  Worker *worker;
  int levels_seen, edits_seen; // The replica's, as of the last update.
  char name[FILE_NAME_SIZE];   // This sitting's file; empty until its first edit.
  int jobs_running;
  AutosaveJob *held; // The newest state, while an older one is being written.
  Error failure;     // Of the last write. Whoever shows it empties it.
} Autosave;

void autosave_update(Autosave *autosave, const Replica *replica); // Each frame.
void autosave_end_sitting(Autosave *autosave);                    // Call it when the game ends.

typedef struct AutosaveList {
  int count;

  struct {
    char path[PATH_SIZE];
    char title[NAME_SIZE];
    int64_t saved_unix_seconds;
  } at[AUTOSAVES_KEPT];
} AutosaveList;

void autosave_list(AutosaveList *list); // The latest first.
