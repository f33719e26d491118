// Loads and saves the player's settings, and puts them into effect.
#pragma once

#include "client/app/app_state.h"

void app_load_settings(App *app);
bool app_apply_settings(App *app, Error *error); // The window must be open.
void app_save_settings(App *app);                // It applies them too.
