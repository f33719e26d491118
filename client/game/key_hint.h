// Shows the key hints of common/motion/actions.h as this machine's keys.
#pragma once

#include "client/game/local_players.h"

// Writes `text` with each hint replaced by its key on this machine, in brackets. For a character
// that is played elsewhere, it gives the action's name.
void key_hints_fill_in(char *to, size_t size, const char *text, const LocalPlayers *players);
// The same, but a hint with no species is for the player of `seat`.
void key_hints_fill_in_for(char *to, size_t size, const char *text, const LocalPlayers *players,
                           int seat);
