// Decides what is worth saving, and brings it back. A dedicated server keeps its rooms; one inside
// the game keeps a bookmark for each level instead. Both keep best times.
#pragma once

#include "server/host/host_state.h"

// After the catalogue is loaded. False if the database cannot be used.
bool keeper_begin(Host *host, const char *folder, Error *error);
bool keeper_finish(Host *host); // Saves every room as it stands, and waits. True if that worked.
void keeper_release(Host *host);

static inline bool keeper_keeps_rooms(const Host *host) {
  return host->store && !host->embedded;
}

void keeper_watch(Host *host, Room *room); // After each of its ticks.

// A saved room sleeps until someone comes back to it, for as long as a seat would be kept.
const Entry *keeper_find_sleeper(const Host *host, const char *code);
Room *keeper_wake(Host *host, const char *code, Error *error); // NULL if its level is gone.
void keeper_expire_sleepers(Host *host);
