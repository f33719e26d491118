// One builder's edits, for undo and redo. The oldest are forgotten.
#pragma once

#include "common/level/edit.h"

enum { EDIT_LOG_STEPS = 200, EDIT_LOG_ENTITIES = 2000 };

typedef struct EditStep {
  Edit made, undo;
} EditStep;

// A zeroed EditLog is an empty one. Steps from `done` on have been undone.
typedef struct EditLog {
  EditStep *steps;
  int count, capacity, done;
} EditLog;

// Owns both edits from now on. What was undone can no longer be redone.
void edit_log_add(EditLog *log, EditStep step);
// The edit that undoes (`way` -1) or redoes (1) a step; NULL if there is none. A step whose
// entities someone else has changed since is dropped. Add `way` to `done` once the edit is made.
const Edit *edit_log_next(EditLog *log, int way, const Level *level, Error *error);
void edit_log_release(EditLog *log);
