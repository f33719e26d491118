// The warnings that come from playing a little of a level.
#pragma once

#include "common/level/findings.h"

void trials_start(const Level *level, Findings *findings); // Stands still at each starting place.
void trials_ride(const Level *level, Findings *findings);  // Takes each ride to its end.
