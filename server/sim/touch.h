// Finds which characters touched which sensors during a tick, and tells each sensor's kind.
#pragma once

#include "server/sim/sim_state.h"

// `before` is where each character was at the start of the tick.
void touch_sensors(Sim *sim, const Vec3 *before);
