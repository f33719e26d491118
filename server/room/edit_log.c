#include "server/room/edit_log.h"

#include <stdlib.h>
#include <string.h>

static void drop(EditLog *log, int index) {
  edit_release(&log->steps[index].made);
  edit_release(&log->steps[index].undo);
  memmove(&log->steps[index], &log->steps[index + 1],
          (size_t)(--log->count - index) * sizeof(EditStep));
  log->done -= index < log->done;
}

void edit_log_add(EditLog *log, EditStep step) {
  while (log->count > log->done)
    drop(log, log->count - 1);
  int entities = step.made.count;
  for (int i = 0; i < log->count; i++)
    entities += log->steps[i].made.count;
  while (log->count > 0 && (log->count == EDIT_LOG_STEPS || entities > EDIT_LOG_ENTITIES)) {
    entities -= log->steps[0].made.count;
    drop(log, 0);
  }
  log->steps = memory_reserve(log->steps, &log->capacity, log->count + 1, sizeof step);
  log->steps[log->count++] = step;
  log->done = log->count;
}

const Edit *edit_log_next(EditLog *log, int way, const Level *level, Error *error) {
  int index = way < 0 ? log->done - 1 : log->done;
  if (index < 0 || index >= log->count) {
    error_write(error, "there is nothing to %s", way < 0 ? "undo" : "redo");
    return NULL;
  }
  const EditStep *step = &log->steps[index];
  if (edit_is_in_effect(way < 0 ? &step->made : &step->undo, level))
    return way < 0 ? &step->undo : &step->made;
  drop(log, index);
  error_write(error, "someone else has changed that since, so it stays");
  return NULL;
}

void edit_log_release(EditLog *log) {
  while (log->count > 0)
    drop(log, log->count - 1);
  free(log->steps);
  *log = (EditLog){0};
}
