#include "client/app/app_replays.h"

#include <string.h>

#include "client/app/background_save.h"
#include "client/screens/menus.h"
#include "common/base/text.h"
#include "common/os/dated_files.h"
#include "common/os/folders.h"

void app_replay_path(char path[PATH_SIZE], const char *name) {
  user_path(path, USER_DATA, REPLAY_FOLDER "/");
  text_append(path, PATH_SIZE, name);
}

static void tell_player(App *app, const char *path, const Error *failure) {
  (void)path;
  if (app->ui.game)
    game_tell(app->ui.game,
              failure ? failure->text : "Saved. Watch it under Replays, on the title screen.");
}

static void offer_to_watch(App *app, const char *path, const Error *failure) {
  if (!failure && app->mode == MODE_JOINED && app->ui.game)
    screens_push(&app->screens, watch_offer_menu(strrchr(path, '/') + 1));
  tell_player(app, path, failure);
}

// It takes ownership of `file`.
static void start_saving(App *app, Encoder file, const char *level, SaveDone *done) {
  char name[FILE_NAME_SIZE];
  char path[PATH_SIZE];
  dated_name(name, level, REPLAY_ENDING);
  app_replay_path(path, name);
  background_save(app, path, file, done);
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
