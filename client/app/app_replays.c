#include "client/app/app_replays.h"

#include "client/screens/menus.h"
#include "client/session/local_recording.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/os/files.h"
#include "common/os/folders.h"
#include "common/os/quota_folder.h"
#include <string.h>

typedef struct SaveJob {
  Job job;
  App *app;
  Encoder file;
  char path[PATH_SIZE];
  Error result;
  bool is_saved;
} SaveJob;

static void write_file(Job *job) {
  SaveJob *save = (SaveJob *)job;
  save->is_saved = file_save(save->path, save->file.bytes, save->file.size, &save->result);
  if (save->is_saved)
    error_write(&save->result, "Saved. Watch it under Replays, on the title screen.");
  encoder_release(&save->file);
}

static void tell_player(Job *job) {
  const SaveJob *save = (SaveJob *)job;
  if (save->app->ui.game)
    game_tell(save->app->ui.game, save->result.text);
}

static void offer_to_watch(Job *job) {
  const SaveJob *save = (SaveJob *)job;
  if (save->is_saved && save->app->mode == MODE_JOINED && save->app->ui.game)
    screens_push(&save->app->screens, watch_offer_menu(strrchr(save->path, '/') + 1));
  tell_player(job);
}

// It takes ownership of `file`.
static void start_saving(App *app, Encoder file, const char *level, void (*finish)(Job *job)) {
  char name[FILE_NAME_SIZE];
  SaveJob *save = memory_alloc(1, sizeof *save);
  *save = (SaveJob){.job = {.run = write_file, .finish = finish}, .app = app, .file = file};
  dated_name(name, level, REPLAY_ENDING);
  user_path(save->path, USER_DATA, REPLAY_FOLDER "/");
  text_append(save->path, PATH_SIZE, name);
  worker_add(app->worker, &save->job);
}

void app_keep_board_replay(App *app) {
  const Encoder *sent = &app->ui.game->session->answers.replay_file;
  Encoder file = {0};
  encoder_append(&file, sent->bytes, sent->size);
  start_saving(app, file, app->ui.command_text, offer_to_watch);
}

void app_save_replay(App *app) {
  const Session *session = app->ui.game->session;
  Encoder file = {0};
  if (!local_recording_copy(&session->recording, &file)) {
    game_tell(app->ui.game, "There is nothing to save yet.");
    return;
  }
  start_saving(app, file, session->replica.level->key, tell_player);
}
