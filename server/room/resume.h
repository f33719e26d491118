// Going on with a run from a bookmark: in local play when asked, or after the server's restart.
#pragma once

#include "server/room/room.h"

// Replaces the room's sim, and tells nobody. False, with nothing changed, if the bookmark is of
// another level or damaged.
bool resume_from(Room *room, const Bookmark *bookmark, Lineup lineup);

// REQUEST_RESUME. In the lobby it holds until the run starts, or a level is chosen.
bool resume_ask(Room *room, Error *error);
void resume_if_asked(Room *room, bool new_level); // As each run starts.
