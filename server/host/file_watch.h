// Inside the game: watches the file of the level that the host's own room is playing, so that a
// maker who changes it in a text editor sees the change at once.
#pragma once

#include "server/host/host_state.h"

void file_watch_update(Host *host); // Each tick.
