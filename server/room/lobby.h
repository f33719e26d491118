// What is settled before a run: the level, who plays what, and who is ready. The room's owner
// chooses the level, the assists, and who may build.
#pragma once

#include "server/room/room.h"

// False, with the reason, if the request is refused. One of another type is ignored.
bool lobby_take_request(Room *room, Member *member, const Request *request, Error *error);
// Whether a level has a seat for everyone here.
bool lobby_fits(const Room *room, const Level *level);
