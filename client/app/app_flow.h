// The changes between the app's modes, and which screen leads to which.
#pragma once

#include "client/app/app_state.h"

bool app_needs_name(const App *app); // The player has not yet said what to call them.

// Each of these four ends the present game first.
void app_show_title(App *app);
void app_join_once_named(App *app, const char *invite); // Asks for a name, and then joins.
bool app_play_here(App *app, const char *level, bool with_friends, Error *error);
void app_watch(App *app, Replay *replay); // Takes ownership of the replay.

// Completes `config`, and starts a game on `link`. There must be no game already.
void flow_begin_game(App *app, Mode mode, Link *link, GameConfig *config, const char *level);
void flow_end_game(App *app);
// Goes back to the title screen with a message; or, if the game was started from the command line,
// ends the program.
void flow_report_trouble(App *app, Error error);

bool flow_is_in_lobby(const App *app);
void flow_watch_game(App *app); // Each frame. It notices a lobby, a finish, or a failure.
