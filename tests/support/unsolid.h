// What looks solid is solid: this finds scenery that a player could walk through.
#pragma once

#include "common/level/level.h"

// Prints each model or block that stands on a floor near `places`, has some bulk at a character's
// height, and has no solid there. Returns how many there are.
int unsolid_count(const Level *level, const Vec3 *places, int place_count);
