// Decides what is worth saving, and loads it again at the start. A dedicated server keeps its
// rooms. A server inside the game keeps one saved run for each level instead. Both keep best times.
#pragma once

#include "server/host/saved_rooms.h"
#include "server/store/store.h"

// Set the first four members, and zero the rest.
typedef struct Persistence {
  Catalogue *catalogue;
  AddressLimits *address_limits;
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
void persistence_save_ban(Persistence *persistence, uint32_t address, bool banned);
