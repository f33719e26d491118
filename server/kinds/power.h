// The server's side of what machines with a Power share.
#pragma once

#include "common/kinds/power.h"
#include "server/sim/reaction.h"

void power_obey_signal(Sim *sim, const Entity *entity, const char *param);
void power_follow(Sim *sim, const Entity *entity);

// Whether the machine's `while` signal has gone on or off since its state was last updated.
bool power_is_stale(const Sim *sim, const Entity *entity);
