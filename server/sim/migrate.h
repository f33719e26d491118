// Moves a running game onto an edit of its level.
#pragma once

#include "server/sim/sim.h"

// Entities keep their state, and the team its place. Ropes are laid straight, since what they
// were wrapped round may be gone. The old level must still be there.
void sim_migrate(Sim *sim, const Level *edited);
