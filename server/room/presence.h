// Keeps absent and idle players from blocking the others.
//
// A player is *absent* while nothing is heard from it, and *idle* while its inputs stay the same
// and it asks for nothing. Neither counts for the start, for a vote or for owning the room.
//
// After a while, the others go on without it. If the level can be played with a shorter chain, it
// is *benched*: its character is untied, and a seat is kept for it to take again when it is back.
// Otherwise it is *muted*: its character stays tied, but stops bracing.
#pragma once

#include "server/room/room_state.h"

enum {
  SILENT_AFTER_SECONDS = 2,
  IDLE_AFTER_SECONDS = 30,
  ABSENT_BENCHED_AFTER_SECONDS = 10,
  IDLE_BENCHED_AFTER_SECONDS = 60, // It is longer because a player may be holding a partner up.
};

// Call it when a member's inputs change, or it asks for something.
void presence_note_action(Room *room, Member *member);
void presence_update(Room *room); // Each tick.

// Mutes the idle. Call it when the team goes back to a checkpoint or starts again.
void presence_mute_idle(Room *room);

// Whether everyone who is connected can read `level`. If not, `answer` says who cannot.
bool presence_can_read(const Room *room, const Level *level, Notice *answer);

// Whether `seat_count` seats are enough for the players who are active.
bool presence_fits(const Room *room, int seat_count);
// If presence_fits, this benches as few inactive players as it must. A new run must follow.
void presence_make_room(Room *room, int seat_count);
void presence_bench(Room *room, Member *member); // Likewise, a new run must follow.
