// Turns this machine's devices into inputs for the seats that it plays. A seat that nobody is
// driving is played by a Companion, or by a bot Partner if the player wants one.
#pragma once

#include "client/bot/partner.h"
#include "client/bot/pilot.h"
#include "client/game/companion.h"
#include "client/input/input_hub.h"
#include "client/session/replica.h"
#include "client/view/view.h"

// Set the three pointers, and zero the rest.
typedef struct LocalPlayers {
  InputHub *hub;
  const Replica *replica;
  const View *view; // Movement and aim are relative to its cameras.
  Companion companions[SEATS_MAX];
  Input last_inputs[SEATS_MAX];
  unsigned used_actions[SPECIES_COUNT]; // A bit for each that a person has used as that species.

  bool wants_bot; // The setting "Bot partner". The Game sets it.
  RouteBook routes;
  const Route *route; // Of the level; or NULL if it has none.
  int levels_seen;    // The replica's, when `route` was looked up.
  Partner partners[SEATS_MAX];
} LocalPlayers;

// The hub numbers this machine's characters from 0, as places. These convert places and seats.
int local_players_seat_at(const LocalPlayers *players, int place);
int local_players_place_of(const LocalPlayers *players, int seat); // -1 if it is not played here.

// Whether a person at this machine is driving a seat.
bool local_players_drive(const LocalPlayers *players, int seat);

Vec3 local_players_aim_from(const LocalPlayers *players, int seat, Vec3 position);
// What the devices ask of a seat right now. It is all zero if they ask nothing.
Input local_players_read(const LocalPlayers *players, const Team *team, int seat);
// Once a tick for each seat. Returns `asked`, or a companion's or a bot's input if `asked` is all
// zero.
Input local_players_end_tick(LocalPlayers *players, Session *session, int seat, Input asked);

bool local_players_bot_plays(const LocalPlayers *players, int seat);
bool local_players_is_alone(const LocalPlayers *players); // One person plays everyone, with no bot.

// These record which keys the players know, so that lessons about them can end.
void local_players_note_use(LocalPlayers *players, int seat, Action action);
void local_players_note_input(LocalPlayers *players, int seat, const Input *input);
// Whether a person here could use an action as that species (any, if negative), and never has.
bool local_players_have_yet_to_use(const LocalPlayers *players, int species, Action action);

// `device` is the one whose key was pressed.
void local_players_swap(LocalPlayers *players, int device);
void local_players_order_others(LocalPlayers *players, int own_seat); // To their next order.
void local_players_order_all(LocalPlayers *players, CompanionOrder order);
void local_players_release(LocalPlayers *players);
