// Whether a bot partner that others hang from may leave its web or end its brace.
#pragma once

#include "client/session/session.h"

// Plays the next seconds ahead, with `seat` letting go and everyone else keeping to their last
// input. True if a neighbour who is now in the air would not land. `input` is the one that lets go.
bool partner_would_drop_someone(const Session *session, int seat, Input input);
