// Moves a room to another level. If the server must first read that level, the room plays on until
// it has.
#pragma once

#include "server/room/room_state.h"

// `asker` is told if it cannot be done. If that is NULL, everyone is.
void level_change_begin(Room *room, const LevelEntry *entry, const Member *asker);
void level_change_update(Room *room); // Each tick.

// Whether the level has seats for the room's players, and their games can read it.
bool level_change_is_possible(const Room *room, const Level *level, Notice *refusal);

// Starts a run on another version of the room's level, with everyone where they stand.
void level_change_in_place(Room *room, LoadedLevel *level);
