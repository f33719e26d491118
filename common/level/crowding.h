// How many things may share a place. Each one near a character costs time in every tick, and one
// room must not be able to slow the others.
#pragma once

#include "common/collide/bvh.h"

enum { LEVEL_MAX_OVERLAP = 256 };

// The id of an item whose bounds overlap those of LEVEL_MAX_OVERLAP others that are no smaller, or
// -1. If there is none, no point is in more than that many, while a floor may still carry any
// number of small things. Ids are below `id_limit`.
int crowding_find(const Bvh *bvh, int id_limit);
