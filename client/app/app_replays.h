// Saving the run that is being played, as a replay in the player's own folder.
#pragma once

#include "client/app/app_state.h"

void app_save_replay(App *app);
void app_keep_board_replay(App *app); // The one that the server has just sent.
