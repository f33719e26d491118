// All the rooms of one server, and which of them a newcomer belongs in.
#pragma once

#include "server/room/room.h"

typedef struct Rooms {
  Catalogue *catalogue;
  bool first_is_hosts_own;
  int max_players;
  int seats_left; // As of the last count.
  Room **at;      // Oldest first.
  int count, capacity;
} Rooms;

typedef struct Place {
  Room *room;
  Member *member;
} Place;

// Finds or makes a place for the sender of `hello`. If there is none, `refusal` says why.
bool rooms_admit(Rooms *rooms, const Hello *hello, Place *place, Refusal *refusal);

// Ticks every room, and closes those that nobody is in.
void rooms_tick(Rooms *rooms);
void rooms_list(const Rooms *rooms, Listing *listing);
void rooms_release(Rooms *rooms);
