// In dialogue and prompts, {action} or {species:action} stands for the key that does it.
// {move} stands for the four directions.
#pragma once

#include "client/game/local_players.h"

enum { ANY_SPECIES = -1 };

typedef struct KeyHint {
  int species;
  Action action; // ACTION_FORWARD for {move}.
} KeyHint;

// The length of the hint that `text` starts with; or 0 if it starts with none.
size_t key_hint_parse(KeyHint *hint, const char *text);
// Writes `text` with each hint replaced by its key on this machine, in brackets. For a character
// that is played elsewhere, it gives the action's name.
void key_hints_fill_in(char *to, size_t size, const char *text, const LocalPlayers *players);
// The same, but a hint with no species is for the player of `seat`.
void key_hints_fill_in_for(char *to, size_t size, const char *text, const LocalPlayers *players,
                           int seat);
