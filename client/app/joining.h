// Joining another machine's game: looking its name up, coming back to a stored seat, asking for a
// password, and making the invite.
#pragma once

#include "client/app/app_state.h"

// It may return before the game has begun. If the name is not found, that is reported later.
bool app_join(App *app, const Address *address, Error *error);
void joining_update(App *app); // Each frame.
