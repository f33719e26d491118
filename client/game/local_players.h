// Turns this machine's devices into inputs for the seats that it plays. A seat that nobody is
// driving is played by a Companion.
#pragma once

#include "client/game/companion.h"
#include "client/input/input_hub.h"
#include "client/session/replica.h"
#include "client/view/camera.h"

// Set the three pointers, and zero the rest.
typedef struct LocalPlayers {
  InputHub *hub;
  const Replica *replica;
  const Camera *camera; // Movement and aim are relative to it.
  Companion companions[SEATS_MAX];
  Input last_inputs[SEATS_MAX];
} LocalPlayers;

// The hub numbers this machine's characters from 0, as places. These convert places and seats.
int local_players_seat_at(const LocalPlayers *players, int place);
int local_players_place_of(const LocalPlayers *players, int seat); // -1 if it is not played here.

Vec3 local_players_aim_from(const LocalPlayers *players, Vec3 position);
// What the devices ask of a seat right now. It is all zero if they ask nothing.
Input local_players_read(const LocalPlayers *players, const Team *team, int seat);
// Once a tick for each seat. Returns `asked`, or its companion's input if `asked` is all zero.
Input local_players_end_tick(LocalPlayers *players, const Team *team, int seat, Input asked);

// `device` is the one whose key was pressed.
void local_players_swap(LocalPlayers *players, int device);
void local_players_order_others(LocalPlayers *players, int own_seat); // To their next order.
void local_players_order_all(LocalPlayers *players, CompanionOrder order);
