#include "server/levels/loaded_level.h"

#include <assert.h>
#include <stdlib.h>

#include "common/level/fingerprint.h"
#include "proto/wire/level_message.h"

LoadedLevel *loaded_level_create(Level *level, Error *error) {
  if (!level)
    return NULL;
  LoadedLevel *loaded = memory_alloc(1, sizeof *loaded);
  *loaded = (LoadedLevel){.level = level, .fingerprint = level_fingerprint(level), .references = 1};
  level_encode(&loaded->message, level);
  if (loaded->message.size <= MESSAGE_MAX_FROM_SERVER)
    return loaded;
  error_write(error, "%s: too large to send; the limit is %d MiB", level->key,
              MESSAGE_MAX_FROM_SERVER >> 20);
  loaded_level_release(loaded);
  return NULL;
}

LoadedLevel *loaded_level_retain(LoadedLevel *loaded) {
  assert(loaded->references > 0);
  loaded->references++;
  return loaded;
}

void loaded_level_release(LoadedLevel *loaded) {
  if (!loaded || --loaded->references > 0)
    return;
  level_destroy(loaded->level);
  encoder_release(&loaded->message);
  free(loaded->saved_run);
  free(loaded);
}

void loaded_level_take_time(LoadedLevel *loaded, const BestTime *time) {
  BestTime *kept = time->fingerprint == loaded->fingerprint ? &loaded->best : &loaded->earlier_best;
  if (time->ticks && (!kept->ticks || time->ticks < kept->ticks))
    *kept = *time;
}

void loaded_level_take_run(LoadedLevel *loaded, const SavedRun *run) {
  if (!run || !saved_run_fits(run, loaded->level, loaded->fingerprint))
    return;
  free(loaded->saved_run);
  loaded->saved_run = saved_run_copy(run);
}
