// The state after a tick, as one line of JSON.
#pragma once

#include <stdio.h>

#include "server/sim/sim.h"

bool trace_write(const Sim *sim, FILE *out);
