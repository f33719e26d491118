// Saves replays in the player's own folder.
#pragma once

#include "client/app/app_state.h"

void app_replay_path(char path[PATH_SIZE], const char *name);
void app_save_replay(App *app);       // Of the run that is being played.
void app_keep_board_replay(App *app); // The one that the server has just sent.
