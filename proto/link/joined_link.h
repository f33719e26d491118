// Two servers' ends as one, so that a host need not know how a player came. The second's peers are
// numbered after the first's.
#pragma once

#include "proto/link/link.h"

// Owns both from now on. Discovery and the warning are the first's. Each has its own limit on
// connections from one address, and `per_address` is the limit on the two together.
Link *joined_link_create(Link *first, Link *second, int per_address);
