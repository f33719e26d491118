// Puts finished runs on the boards. A run gets there only after the server has simulated its
// recording again, off the tick's thread, and got the same time.
#pragma once

#include "server/host/host_state.h"

enum { PROOFS_MAX = 32 }; // That wait to be verified.

void ranking_take_finish(Host *host, Room *room);
