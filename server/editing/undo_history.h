// One builder's edits, for undo and redo. Past its limits, the oldest are forgotten.
#pragma once

#include "common/level/edit.h"

enum { UNDO_MAX_STEPS = 200, UNDO_MAX_ENTITIES = 2000 };

typedef enum UndoDirection { UNDO_BACKWARD = -1, UNDO_FORWARD = 1 } UndoDirection;

typedef struct UndoStep {
  Edit made;
  Edit undo;
} UndoStep;

// A zeroed UndoHistory is an empty one.
typedef struct UndoHistory {
  UndoStep *steps;
  int count, capacity;
  int done; // The steps from this index on have been undone.
} UndoHistory;

// Takes ownership of both edits. What was undone can no longer be redone.
void undo_history_add(UndoHistory *history, UndoStep step);

// Returns the edit that undoes or redoes a step, or NULL. If someone else has since changed the
// step's entities, the step is dropped. Once the edit is applied, call undo_history_move.
const Edit *undo_history_peek(UndoHistory *history, UndoDirection direction, const Level *level,
                              Error *error);
void undo_history_move(UndoHistory *history, UndoDirection direction);

void undo_history_release(UndoHistory *history);
