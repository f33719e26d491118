// Carries out what screens ask of the app: opening a menu, starting a game, quitting.
#pragma once

#include "client/app/app_state.h"

void commands_run(App *app); // The one that a screen has left in `app->ui`, if any.
