// A hash of everything in a level that affects the simulation. Times and saved runs belong to one.
#pragma once

#include "common/level/level.h"

int64_t level_fingerprint(const Level *level); // It is never negative.
