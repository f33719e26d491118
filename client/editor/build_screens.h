// The screens of creative mode, each ready to be pushed.
#pragma once

#include "client/ui/menu.h"

// It lies over every game, and does nothing until the build key is pressed.
Screen *build_screen_create(void);
void build_screen_switch_mode(Ui *ui); // Between playing and building.

Screen *build_menu(void); // What Build opens: a new level, or one to go on with.
Screen *open_menu(void);
Screen *level_menu(void); // Saving, and who may build.
Screen *level_settings_menu(void);
Screen *environment_menu(void);

Screen *palette_screen_create(void);
Screen *blade_run_spec_menu(void);
Screen *properties_menu(void); // Of what the builder holds, has selected, or points at.
Screen *dialogue_menu(void);   // Of the selected entity.
Screen *wire_menu(void);       // How the end of a new wire is to obey it.
Screen *arrange_menu(void);
Screen *warnings_menu(void);
Screen *tools_menu(void);
