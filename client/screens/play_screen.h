// The bottom screen of a game: it turns the camera, takes the keys that are not movement, and
// draws the HUD.
#pragma once

#include "client/ui/screen.h"

Screen *play_screen_create(void);
