// For one who only watches: the choice of camera, and in a replay the timeline and its keys.
#pragma once

#include "client/ui/screen.h"

Screen *watch_screen_create(void);
