// The changes between the app's modes, and which screen leads to which.
#pragma once

#include "client/app/app_state.h"

// Each of these ends the present game first.
void app_show_title(App *app);
bool app_needs_name(const App *app); // The player has not yet said what to call them.
void app_join_once_named(App *app, const char *invite);
bool app_play_here(App *app, const char *level, bool with_friends, Error *error);
void app_watch(App *app, Replay *replay); // Takes ownership of the replay.
void flow_begin_game(App *app, Mode mode, Link *link, GameConfig *config, const char *level);
void flow_end_game(App *app);
// Goes back to the title screen with a message; or, if the game began at a terminal, ends it.
void flow_report_trouble(App *app, Error error);

bool flow_is_in_lobby(const App *app);
void flow_watch_game(App *app); // Each frame. It notices a lobby, a finish, or a failure.
