// Gives each player a name that nobody else on the server has.
#pragma once

#include "server/host/host_state.h"

// Adds a suffix, such as " (2)", if the name is in use or belongs to another player. Otherwise the
// name becomes this player's, if they have a key.
void names_choose(Host *host, const Room *room, const Credentials *credentials,
                  char name[PLAYER_NAME_SIZE]);
