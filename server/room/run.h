// A run is one attempt at a level. These functions are the only ones that change a room's sim, and
// each keeps the members and the journal in step with it.
#pragma once

#include "server/room/room_state.h"
#include "server/sim/lineup.h"

// Starts a level afresh, with the same members. The tick goes on counting.
void run_start(Room *room, LoadedLevel *level);
// The same, but builders keep their undo lists. `places` is where the team starts, and may be NULL.
void run_start_from(Room *room, LoadedLevel *level, const Vec3 *places);
void run_forget_edits(Room *room);   // Before a change to a level that they do not apply to.
void run_start_if_ready(Room *room); // Leaves the lobby, if enough players are there and ready.

// Replaces the sim with a saved one, and tells nobody. Returns false, with nothing changed, if the
// saved run is damaged or belongs to another level.
bool run_restore(Room *room, const SavedRun *saved, Lineup lineup);

const SavedRun *run_saved(const Room *room); // Where local play left its level; or NULL.

void run_step(Room *room);
void run_change(Room *room, SimChange change);
// Continues the run in `edited`, which is the room's level after `edit`.
void run_apply_edit(Room *room, LoadedLevel *edited, const Edit *edit);
// Call it when seats have been taken or given up. It makes the chain match them.
void run_follow_seats(Room *room);
