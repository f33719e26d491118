// Whether two levels, or two parts of them, would be written the same. Keys and uids do not count.
#pragma once

#include "common/level/level.h"

bool entity_equal(const Entity *a, const Entity *b);
bool level_seats_equal(const Level *a, const Level *b);
bool dialogue_equal(const Dialogue *a, const Dialogue *b);
bool level_equal(const Level *a, const Level *b);
