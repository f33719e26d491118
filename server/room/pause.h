// A pause, to which every player has agreed. The room's tick stands still, and chat goes on.
#pragma once

#include "server/room/room_state.h"

enum { PAUSE_MAX_SECONDS = 600 };

void pause_begin(Room *room);
void pause_end(Room *room); // It does nothing if there is no pause.
void pause_handle_unpause(Room *room, Member *member, const Request *request);

// Each tick, in place of the step. Returns whether the room is paused.
bool pause_update(Room *room);
