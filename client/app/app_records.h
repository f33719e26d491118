// Reads the player's records at the start, and writes them and their ghosts as they change.
#pragma once

#include "client/app/app_state.h"

void app_load_records(App *app);
void app_keep_records(App *app); // Each frame, while there is a game.
