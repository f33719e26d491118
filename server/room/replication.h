// Everything that a room sends.
#pragma once

#include "server/room/room.h"

void replicate_notice(Room *room, const Notice *notice); // To every member.
void replicate_seats(Room *room);
void replicate_levels(Room *room, const Member *member);
void replicate_answer(Room *room, const Member *member, const char *text);

// What a member needs before snapshots make sense to it.
void replicate_start(Room *room, Member *member, bool with_level);

// The same for everyone, after anything that makes earlier snapshots no baseline.
void replicate_new_era(Room *room, bool with_level);
void replicate_edit(Room *room, const Edit *edit);
// The last step's events, and a snapshot if one is due.
void replicate_tick(Room *room);
