// Whether two levels, or two parts of them, would be written the same. Keys and uids do not count.
#pragma once

#include "common/level/level.h"

bool entity_equal(const Entity *a, const Entity *b);
bool level_seats_equal(const Level *a, const Level *b);
bool dialogue_equal(const Dialogue *a, const Dialogue *b);
bool level_equal(const Level *a, const Level *b);

// The functions above ignore links to props, since those change nothing in play.
bool entity_links_equal(const Entity *a, const Entity *b);

// A prop's file gives its parts' places to this precision.
#define PLACE_PRECISION 1e-4

// As above, but places and yaws need agree only to that precision.
bool entity_is_close(const Entity *a, const Entity *b);
bool level_is_close(const Level *a, const Level *b);
