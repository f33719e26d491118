#include "client/app/app_records.h"

#include <stdlib.h>

#include "client/app/background_save.h"

static void report_failure(App *app, const char *path, const Error *failure) {
  (void)path;
  if (!failure || !app->ui.game)
    return;
  Error message;
  error_write(&message, "Your progress was not saved: %s", failure->text);
  game_tell(app->ui.game, message.text);
}

void app_load_records(App *app) {
  app->ui.records = &app->records;
  if (records_load(&app->records, &app->records_fault))
    app->records_fault.text[0] = '\0';
}

static void save_ghost(App *app, const Game *game) {
  char path[PATH_SIZE];
  Encoder file = {0};
  record_ghost_path(&game->tracker.best, path);
  local_recording_copy(&game->session->recording, &file);
  background_save(app, path, file, report_failure);
}

static void save_records(App *app) {
  char path[PATH_SIZE];
  Writer text = {0};
  Encoder file = {0};
  records_path(path);
  records_write(&app->records, &text);
  encoder_append(&file, text.text, (size_t)text.size);
  free(text.text);
  background_save(app, path, file, report_failure);
}

void app_keep_records(App *app) {
  RunTracker *tracker = &app->ui.game->tracker;
  if (tracker->ghost_changed)
    save_ghost(app, app->ui.game);
  if (tracker->records_changed)
    save_records(app);
  tracker->ghost_changed = tracker->records_changed = false;
}
