// The contents of each menu.
#pragma once

#include "client/ui/menu_screen.h"

Screen *title_menu(void);
Screen *level_menu(UiCommand play);
Screen *address_menu(void);
Screen *pause_menu(const Session *session, const char *invite); // Empty if there is none.
Screen *finish_menu(const Session *session);
Screen *trouble_menu(const char *what);

// "1:05.3"
void format_clock(char *text, size_t size, int64_t ticks);
