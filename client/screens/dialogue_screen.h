// Shows a conversation a line at a time, at reading pace, while play goes on underneath.
#pragma once

#include "client/game/game.h"
#include "client/ui/screen.h"

Screen *dialogue_screen_create(void);

// Writes `text` with each {action} or {species:action} replaced by the key that does it here.
// {move} stands for the four directions.
void dialogue_fill_in_keys(char *to, size_t size, const char *text, const Game *game);
