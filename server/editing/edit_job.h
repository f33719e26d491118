// The slow part of what a builder asks for. It reads one immutable level and makes another, so it
// can run on a worker thread with no lock.
#pragma once

#include "common/content/saving.h"
#include "common/level/edit.h"
#include "server/levels/level_sharing.h"

typedef enum EditRequestType {
  EDIT_APPLY,
  EDIT_UNDO,
  EDIT_REDO,
  EDIT_GENERATE, // A blade run.
  EDIT_SAVE,
} EditRequestType;

typedef struct EditRequest {
  EditRequestType type;
  int author;    // The index of the member who asked.
  int64_t token; // That member's token, since another member may later take the index.
  Edit edit;
  BladeRunSpec blade_run;
  char save_name[NAME_SIZE];
  Author saver;
  bool may_replace; // The member has the right to replace a level that the room did not save...
  bool has_consent; // ...and has agreed to.
} EditRequest;

typedef struct EditJob {
  // What goes in.
  EditRequest request; // Its edit is completed by the job: generated, and given uids.
  LoadedLevel *base;
  const char *save_folder;
  char origin[PATH_SIZE]; // For a save: the file that the level came from, or empty.
  int32_t next_uid;       // The job advances it.
  SaveClaim claim;        // The room's last save. The job updates it.

  // What comes out.
  LoadedLevel *result; // NULL if the job failed.
  bool needs_consent;  // If so, a save did not replace what it found.
  Edit undo;
  Error error;
} EditJob;

void edit_job_run(EditJob *job);
void edit_job_release(EditJob *job); // On the tick's thread.
