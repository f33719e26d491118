// All the rooms of one server, with indexes to find one without looking at them all.
#pragma once

#include "server/host/address_limits.h"
#include "server/room/room.h"

typedef struct RoomList {
  RoomServices services;
  AddressLimits *address_limits;
  int max_players;
  bool next_is_hosts_own; // True until an embedded server opens its first room.

  int64_t opened; // Since the start.
  Room **at;      // Oldest first.
  int count, capacity;
  Room **vacant; // Those that strangers could join at the last recount, or that opened since.
  int vacant_count, vacant_capacity;
  bool needs_recount; // Someone has come or gone since the last one.
  Map by_code;
} RoomList;

// What a stranger wants of a room.
typedef struct RoomSearch {
  const LoadedLevel *level; // NULL for any.
  int seat_count;           // 0 to watch.
  unsigned capabilities;
  const Credentials *credentials;
} RoomSearch;

Room *room_list_open(RoomList *rooms, LoadedLevel *level, RoomSettings settings);
// Closes the empty rooms, and counts the seats of the rest. Call it after they have all ticked.
void room_list_recount(RoomList *rooms);
void room_list_release(RoomList *rooms);

Room *room_list_find(const RoomList *rooms, const char *code);
Room *room_list_find_public(const RoomList *rooms, const RoomSearch *search); // Or NULL.
Listing room_list_listing(const RoomList *rooms);                             // For LAN discovery.

void room_code_make(char *code, int length); // A random one, which may be in use.
