// Writes a room's journal (see proto/wire/journal.h) for those who read it: members who record
// their own replays, and the server's recording.
#pragma once

#include "server/room/room_state.h"
#include "server/sim/lineup.h"

// Sends the member the full state, if it asked for the journal. Call it after its Welcome.
void journal_open_for(Room *room, Member *member);

void journal_before_step(Room *room);
void journal_after_step(Room *room, const Input *inputs);

// Sends the unfinished input block. Call it before anything changes the sim between two ticks.
// `change` is that change, or NULL if it is an edit.
void journal_flush(Room *room, const SimChange *change);

void journal_close(Room *room); // The run is over.
