// How many things may share a place. Each one near a character costs time in every tick, and one
// room must not be able to slow the others.
#pragma once

#include "common/collide/bvh.h"

enum { LEVEL_MAX_OVERLAP = 256 };

// The id of an item whose bounds overlap those of LEVEL_MAX_OVERLAP others that are no smaller, or
// -1. If there is none, no point is in more than that many, while a floor may still carry any
// number of small things. Ids are below `id_limit`. It looks only at the items that are `suspects`.
int crowding_find(const Bvh *bvh, int id_limit, const bool *suspects);

// After an edit, only what is near a new item can be more crowded than it was. Given a flag for
// each id that is new, this sets the flags of the items within `reach` of them too.
void crowding_add_neighbours(const Bvh *bvh, int id_limit, double reach, bool *suspects);
