// Removing a player from one room: by its owner, or by a vote in a public room. Neither can remove
// a moderator, or the player whose machine runs the server.
#pragma once

#include "server/room/room_state.h"

void kicks_by_owner(Room *room, Member *member, const Request *request);
void kicks_vote(Room *room, Member *member, const Request *request);

bool kicks_keep_out(const Room *room, const Credentials *credentials);
