// A web that is part of the level. Sticking is movement, so it is an outline that clients predict.
#pragma once

#include "common/kinds/kind.h"

typedef struct WebParams {
  double radius;
} WebParams;
