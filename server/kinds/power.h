// The server's side of what machines with a Power share.
#pragma once

#include "common/kinds/power.h"
#include "server/sim/reaction.h"

void power_obey_signal(Sim *sim, const Entity *entity, const char *param);
void power_follow(Sim *sim, const Entity *entity);

// Whether its `while` signal is no longer as its state has it.
bool power_is_stale(const Sim *sim, const Entity *entity);
