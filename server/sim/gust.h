// Finds what each gust of this tick reaches, and tells its kind.
#pragma once

#include "server/sim/sim_state.h"

void gusts_blow(Sim *sim);
