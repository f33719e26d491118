// Asks the processor for the memory of the rooms that are about to tick. A room's tick is short,
// and its memory has left the caches since the last one, so much of its time would go on waiting.
#pragma once

#include "server/room/room.h"

// Call it before ticking `rooms[next]`. It changes nothing.
void rooms_prefetch(Room *const *rooms, int count, int next);
