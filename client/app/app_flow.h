// Which screen leads to which, and the starting and ending of games. For the app's own files.
#pragma once

#include "client/app/app.h"

void flow_obey(App *app);       // Carries out the command that a screen left, if any.
void flow_watch_game(App *app); // Notices a finish, or the end of the connection.
void flow_end_game(App *app);
void flow_save_replay(App *app); // From app_replays.c.
