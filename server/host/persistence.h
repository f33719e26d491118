// Decides what is worth saving, and loads it again at the start. A dedicated server keeps its
// rooms. A server inside the game keeps one saved run for each level instead. Both keep best times.
#pragma once

#include "server/community/bans.h"
#include "server/community/boards.h"
#include "server/community/players.h"
#include "server/host/saved_rooms.h"
#include "server/store/store.h"

// Set the members of the first group, and zero the rest.
typedef struct Persistence {
  Catalogue *catalogue;
  Bans *bans;
  Players *players;
  Boards *boards;
  Log *log;
  bool is_embedded;

  Store *store; // NULL if nothing is saved.
  SavedRooms saved_rooms;
} Persistence;

// Call it after the catalogue is loaded. Returns false if the database cannot be used.
bool persistence_open(Persistence *persistence, const char *folder, Error *error);
void persistence_update(Persistence *persistence, int64_t tick, bool wait); // Each tick.
// Saves every room as it stands, and waits for the disk. Returns whether that worked.
bool persistence_finish(Persistence *persistence, const RoomList *rooms);
void persistence_release(Persistence *persistence);

static inline bool persistence_keeps_rooms(const Persistence *persistence) {
  return persistence->store && !persistence->is_embedded;
}

// Saves whatever a room's tick has made worth saving.
void persistence_take_notices(Persistence *persistence, Room *room, const RoomNotices *notices);
void persistence_save_room(Persistence *persistence, const Room *room);

CatalogueHooks persistence_catalogue_hooks(Persistence *persistence);
void persistence_warn_of_level(void *persistence, const char *text);

// The level that the room's run counts for. NULL for a warm-up, or an edited level.
LevelEntry *persistence_counted_level(const Persistence *persistence, const Room *room);
