// Who sits where. In a level that can start with seats empty, the chain is as long as the number
// of players: it grows when one comes, and closes up when one goes.
#pragma once

#include "server/room/room.h"

// Gives a member the lowest free seats, until it has `count`; or takes away its highest.
void seating_resize(Room *room, Member *member, int count);
// Before a run of `level`: moves everyone to seats that it has, and returns who plays what.
Lineup seating_arrange(Room *room, const Level *level);
// Gives the player of `seat` this character, by changing seats if it must.
bool seating_choose(Room *room, int seat, int32_t species, Error *error);
// During a run: makes the chain match the seats that are taken.
void seating_follow(Room *room);
