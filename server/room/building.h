// Joins a room to its edit queue: builders' requests go in, and each result takes effect between
// two ticks, for everyone at once. requests.c has already checked the member's rights.
#pragma once

#include "server/room/room_state.h"

void building_set_right(Room *room, Member *member, const Request *request); // Grant or revoke.
void building_undo(Room *room, Member *member, const Request *request);      // Or redo.
void building_save(Room *room, Member *member, const Request *request);
void building_edit(Room *room, Member *member, const Decoder *message);
void building_generate(Room *room, Member *member, const Decoder *message);

// Call it each tick, before the step. `is_paused` says that no step will follow.
void building_update(Room *room, bool is_paused, RoomNotices *notices);

void building_play_from(Room *room, Member *member, const Request *request);
void building_reload(Room *room, LoadedLevel *level); // See room_reload_level.
