// Everything that a room tells its members, except the journal. Whatever goes to all of them goes
// to the server's recording too.
#pragma once

#include "server/room/room_state.h"

// Sends a message reliably, if the member is connected.
void replicate_message(Room *room, const Member *member, const Encoder *message);
void replicate_answer(Room *room, const Member *member, Notice answer);

// These go to every member.
void replicate_answer_to_all(Room *room, Notice answer); // It is not recorded.
void replicate_notice(Room *room, const Notice *notice);
void replicate_seats(Room *room);
void replicate_edit(Room *room, const Edit *edit);
// The last step's events, and a snapshot if one is due.
void replicate_tick(Room *room);

// Sends a member what it needs before it can use snapshots: the level, a welcome and the states.
void replicate_start(Room *room, Member *member);
// Starts everyone again, after a change that makes earlier snapshots useless as baselines.
void replicate_new_epoch(Room *room, bool with_level);

// Starts an epoch in which clients set their clocks afresh, and drops the inputs that they sent
// ahead.
void replicate_new_clock(Room *room);
