// What players ask of their room besides moving: things to agree on, and things to tell each other.
#pragma once

#include "server/room/room.h"

enum { REQUESTS_PER_SECOND = 4, REQUEST_BURST = 10 }; // More than that are ignored.

void requests_take(Room *room, Member *member, Request request);
// Once a tick: does what everyone present has asked for, and forgets what has waited too long.
void requests_settle(Room *room);
