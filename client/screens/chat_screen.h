// Typing one line to the room.
#pragma once

#include "client/ui/screen.h"

Screen *chat_screen_create(void);
