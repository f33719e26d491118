// Finds a typed name in a list, and suggests the nearest if it is not there.
#pragma once

#include "common/base/error.h"

// The index of `name` in a list that ends with NULL. If it is not there: -1, and an error that
// calls it an unknown `what`, suggests the nearest name and lists them all.
int text_choose(const char *name, const char *const *names, const char *what, Error *error);
