// Dead reckoning, for a bot that does not predict. Its last snapshot is some ticks old, so it runs
// its own inputs since then through its controls, with no walls and no rope. That costs a small
// part of a prediction, and is near enough to win.
#pragma once

#include "client/session/session.h"

void reckon_team(const Session *session, int own_seat, Character team[SEATS_MAX]);

// Whether a web may have caught it on its way from the last snapshot to `reckoned`.
bool reckon_near_web(const Session *session, int seat, Vec3 reckoned);
