// What to tell someone whose bots lack a level's file or its route.
#pragma once

#include "common/base/error.h"

// If `level` is a name that this machine does not know, adds to the error that the server's copy
// is not enough. Always false, like error_set.
bool advise_own_copy(Error *error, const char *level);

// Adds to an error about a route that `option` makes the bots wander instead. Always false.
bool advise_wandering(Error *error, const char *option);
