// Puts finished runs on the boards. A run gets there only after the server has simulated its
// recording again, off the tick's thread, and got the same time.
#pragma once

#include "server/host/host_state.h"

enum { RUNS_BEING_VERIFIED_MAX = 32 }; // A run that finishes past this is not ranked.

void ranking_take_finish(Host *host, Room *room);
