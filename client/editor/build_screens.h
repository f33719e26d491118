// The screens of creative mode, each ready to be pushed.
#pragma once

#include "client/ui/menu.h"
#include "common/kinds/kind.h"

// It lies over every game, and does nothing until the build key is pressed.
Screen *build_screen_create(void);
void build_screen_switch_mode(Ui *ui); // Between playing and building.
Screen *continue_menu(void);           // Lists the autosaves. NULL if there are none.
Screen *palette_menu(void);
Screen *blade_run_spec_menu(void);
Screen *properties_menu(void); // Of the builder's target.
Screen *level_menu(void);      // Saving, the level's own fields, and who may build.

// "blade 'first'"
void describe_entity(int32_t kind, const Root *root, char *text, size_t size);
