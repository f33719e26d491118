// Things that a team does by agreement, such as going back to the checkpoint.
#pragma once

#include "server/room/room_state.h"

void votes_cast(Room *room, Member *member, const Request *request);
// Call it each tick. It carries out a unanimous vote, and drops votes that have waited too long.
void votes_update(Room *room);
