#include "server/editing/undo_history.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static void drop(UndoHistory *history, int index) {
  edit_release(&history->steps[index].made);
  edit_release(&history->steps[index].undo);
  memmove(&history->steps[index], &history->steps[index + 1],
          (size_t)(--history->count - index) * sizeof(UndoStep));
  history->done -= index < history->done;
}

void undo_history_add(UndoHistory *history, UndoStep step) {
  while (history->count > history->done)
    drop(history, history->count - 1);

  // Make room.
  int entities = step.made.count;
  for (int i = 0; i < history->count; i++)
    entities += history->steps[i].made.count;
  while (history->count > 0 && (history->count == UNDO_MAX_STEPS || entities > UNDO_MAX_ENTITIES)) {
    entities -= history->steps[0].made.count;
    drop(history, 0);
  }

  history->steps =
      memory_reserve(history->steps, &history->capacity, history->count + 1, sizeof step);
  history->steps[history->count++] = step;
  history->done = history->count;
}

const Edit *undo_history_peek(UndoHistory *history, UndoDirection direction, const Level *level,
                              Error *error) {
  bool is_undo = direction == UNDO_BACKWARD;
  int index = is_undo ? history->done - 1 : history->done;
  if (index < 0 || index >= history->count) {
    error_write(error, "there is nothing to %s", is_undo ? "undo" : "redo");
    return NULL;
  }

  const UndoStep *step = &history->steps[index];
  if (edit_is_in_effect(is_undo ? &step->made : &step->undo, level))
    return is_undo ? &step->undo : &step->made;
  drop(history, index);
  error_write(error, "someone else has changed that since, so it stays");
  return NULL;
}

void undo_history_move(UndoHistory *history, UndoDirection direction) {
  history->done += direction;
  assert(history->done >= 0 && history->done <= history->count);
}

void undo_history_release(UndoHistory *history) {
  while (history->count > 0)
    drop(history, history->count - 1);
  free(history->steps);
  *history = (UndoHistory){0};
}
