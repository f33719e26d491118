// Where a roach goes: along its path, after whoever it sees, and back.
#pragma once

#include "server/sim/sim_state.h"

// Moves it by one tick of its plan, and adds to the plan when a stride is done.
void roach_walk(Sim *sim, const Entity *entity);
