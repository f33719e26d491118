// Which of a level's entities send each signal, and which listen.
#pragma once

#include "common/level/level.h"

// Fills in the level's listeners, senders and followers. It refuses a loop of logic.
bool wiring_index(Level *level, int *line, Error *error);

// The senders of one signal, which lie together. Returns how many there are.
int wiring_find_senders(const Level *level, const char *name, const Sender **first);
