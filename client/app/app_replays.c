#include "client/app/app_replays.h"

#include "client/session/local_recording.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/os/files.h"
#include "common/os/folders.h"
#include "common/os/quota_folder.h"

typedef struct SaveJob {
  Job job;
  App *app;
  Encoder file;
  char path[PATH_SIZE];
  Error result;
} SaveJob;

static void write_file(Job *job) {
  SaveJob *save = (SaveJob *)job;
  if (file_save(save->path, save->file.bytes, save->file.size, &save->result))
    error_write(&save->result, "Saved. Watch it under Replays, on the title screen.");
  encoder_release(&save->file);
}

static void tell_player(Job *job) {
  const SaveJob *save = (SaveJob *)job;
  if (save->app->ui.game)
    game_tell(save->app->ui.game, save->result.text);
}

void app_save_replay(App *app) {
  const Session *session = app->ui.game->session;
  Encoder file = {0};
  if (!local_recording_copy(&session->recording, &file)) {
    game_tell(app->ui.game, "There is nothing to save yet.");
    return;
  }
  char name[FILE_NAME_SIZE];
  SaveJob *save = memory_alloc(1, sizeof *save);
  *save = (SaveJob){.job = {.run = write_file, .finish = tell_player}, .app = app, .file = file};
  dated_name(name, session->replica.level->key, REPLAY_ENDING);
  user_path(save->path, USER_DATA, REPLAY_FOLDER "/");
  text_append(save->path, PATH_SIZE, name);
  worker_add(app->worker, &save->job);
}
