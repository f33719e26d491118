// Building in a room. What builders ask for is checked, queued, and done one chore at a time on
// the worker; each result takes effect between two ticks, for everyone at once.
#pragma once

#include "server/room/chore.h"
#include "server/room/room.h"

enum { WORKSHOP_QUEUE = 32, CHORES_PER_SECOND = 30, CHORE_BURST = 60 };

// Each is false, with the reason, if it is refused at once. Later refusals go to the member.
bool workshop_take_edit(Room *room, Member *member, const Edit *edit, Error *error);
bool workshop_take_order(Room *room, Member *member, const BladeRunSpec *order, Error *error);
// Undo, redo or save.
bool workshop_take_request(Room *room, Member *member, const Request *request, Error *error);

void workshop_tick(Room *room);
// Forgets everything: the room is closing, or has another level.
void workshop_close(Room *room);
