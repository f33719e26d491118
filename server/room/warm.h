// Hundreds of rooms do not fit in the processor's nearer caches, and a tick that finds its room
// cold spends half its time waiting for memory. So each is fetched while those before it tick.
#pragma once

#include "server/room/room.h"

// Call it before ticking `rooms[next]`. It changes nothing.
void rooms_warm(Room *const *rooms, int count, int next);

// Likewise before decoding a message from `member`.
void room_warm_for_message(const Room *room, const Member *member);
