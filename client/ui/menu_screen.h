// A title, some words and a column of buttons, for mouse, keyboard or gamepad. The title screen,
// the pause, the finish and every error are this one screen with different contents.
#pragma once

#include "client/ui/screen.h"

enum { MENU_MAX_ITEMS = 8 };

typedef struct MenuItem {
  char label[96];
  UiCommand command;
  char text[NAME_SIZE];
  bool stays; // The menu stays open when this is chosen.
} MenuItem;

typedef struct Menu {
  char title[96];
  char body[640];
  const char
      *field_hint; // If set, there is a line to type in, and it is the text of every command.
  MenuItem items[MENU_MAX_ITEMS];
  int count;
  bool can_go_back; // With Escape.
  bool about_run;   // It closes by itself when the room starts a new run.
} Menu;

MenuItem *menu_add(Menu *menu, const char *label, UiCommand command);
Screen *menu_screen_create(const Menu *menu);
