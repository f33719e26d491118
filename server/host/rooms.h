// All the rooms of one server, and the ways to find one without looking at them all.
#pragma once

#include "proto/wire/lists.h"
#include "server/host/origins.h"
#include "server/room/room.h"

typedef struct Rooms {
  Catalogue *catalogue;
  Origins *origins;
  bool first_is_hosts_own;
  int max_players;
  int seats_left; // A seat that was given up counts from the end of its tick.
  Room **at;      // Oldest first.
  int count, capacity;
  Room **vacant; // Those that strangers could join at the last count, or that opened since.
  int vacant_count, vacant_capacity;
  Map by_code;
} Rooms;

typedef struct Place {
  Room *room;
  Member *member;
} Place;

Room *rooms_find(const Rooms *rooms, const char *code);
// One that strangers may join, on `offer` unless that is NULL. With no seats, one to watch.
Room *rooms_find_open(const Rooms *rooms, const Offer *offer, int seat_count);

void room_code_make(char *code, int length);
Room *rooms_open(Rooms *rooms, Offer *offer, const char *code, uint32_t opener);

bool room_is_attended(const Room *room); // A player is connected.

// Closes those that are empty, and counts the seats of the rest.
void rooms_recount(Rooms *rooms);
void rooms_list(const Rooms *rooms, Listing *listing);
void rooms_release(Rooms *rooms);
