// The moments of a run that are worth a picture, for `--highlights`.
#pragma once

#include "client/game/game.h"

// A zeroed Highlights has seen none.
typedef struct Highlights {
  unsigned taken; // A bit for each moment that has been seen.
  bool finished;  // The last moment, the finish, is among them.
} Highlights;

// The name of a moment that has just come for the first time, or NULL.
const char *highlights_spot(Highlights *highlights, const Game *game);
