// The server's side of what traps with a Cycle share.
#pragma once

#include "server/sim/reaction.h"

void cycle_obey_signal(Sim *sim, const Entity *entity, const char *param);
void cycle_obey_assist(Sim *sim, const Entity *entity, bool slowed);
