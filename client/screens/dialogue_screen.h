// Shows the game's story (see story.h) in a corner, while play goes on.
#pragma once

#include "client/game/game.h"
#include "client/ui/screen.h"

Screen *dialogue_screen_create(void);
