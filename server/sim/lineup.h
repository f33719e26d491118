// Who plays a run and with what help, and the changes to that which may come between two ticks.
// With the level and the inputs, these are all that decides a game.
#pragma once

#include "server/sim/sim_state.h"

typedef enum SimChangeType {
  CHANGE_RESTORE, // Back to the checkpoint.
  CHANGE_JOIN,    // A character of species `value` is tied on at the end of the chain.
  CHANGE_LEAVE,   // Seat `value` is untied, and those after it move up.
  CHANGE_ASSISTS, // To `value`.
} SimChangeType;

typedef struct SimChange {
  int32_t type, value;
} SimChange;

// Every seat, with the level's own characters and no assists.
Lineup lineup_of(const Level *level);
Lineup lineup_in(const Sim *sim); // As it is now.
// A change that cannot be made, such as a fifth player, is ignored.
void sim_apply(Sim *sim, SimChange change);
