// The rooms that a server saved before it restarted. Each waits here, costing nothing, until one of
// its players comes back.
#pragma once

#include "server/host/log.h"
#include "server/host/room_list.h"

// A zeroed SavedRooms is an empty one.
typedef struct SavedRooms {
  Map by_code; // Of StoreEntry.
} SavedRooms;

void saved_rooms_add(SavedRooms *saved, StoreEntry *entry); // Takes ownership of the entry.
const StoreEntry *saved_rooms_find(const SavedRooms *saved, const char *code);

// The level that must be in memory before the room is opened. May be NULL.
LevelEntry *saved_rooms_level_of(const Catalogue *catalogue, const StoreEntry *saved);
// Opens the saved room that has this code. Returns NULL if the server no longer has its level.
Room *saved_rooms_reopen(SavedRooms *saved, const char *code, RoomList *rooms, Log *log,
                         Error *error);

// Removes every entry, and hands each to `take`.
void saved_rooms_clear(SavedRooms *saved, EntryReader *take, void *context);
