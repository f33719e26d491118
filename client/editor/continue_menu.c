// What Build opens when there is earlier work to go on with.
#include <stdlib.h>

#include "client/editor/autosave.h"
#include "client/editor/build_screens.h"
#include "client/screens/menus.h"

static void list_autosave(Menu *menu, Ui *ui, const char *label, int index) {
  const AutosaveList *autosaves = menu_state(menu);
  char date[32];
  format_date(date, sizeof date, autosaves->at[index].saved_unix_seconds);
  if (menu_entry(menu, label, date))
    ui_command(ui, COMMAND_BUILD_LEVEL, autosaves->at[index].path);
}

static void list(Menu *menu, Ui *ui) {
  const AutosaveList *autosaves = menu_state(menu);
  menu_title(menu, "Build");
  menu_text(menu, "Everything that you build is saved as you go.");
  list_autosave(menu, ui, "Continue", 0);
  menu_help(menu, "Opens what you built last.");
  menu_command(menu, ui, "Start a new level", COMMAND_BUILD_LEVEL);
  menu_help(menu, "Your earlier work stays in this list.");
  menu_back(menu, "Back");
  if (autosaves->count > 1)
    menu_note(menu, "Earlier", "");
  for (int i = 1; i < autosaves->count; i++)
    list_autosave(menu, ui, autosaves->at[i].title, i);
}

Screen *continue_menu(void) {
  AutosaveList *autosaves = memory_alloc(1, sizeof *autosaves);
  autosave_list(autosaves);
  Screen *menu =
      autosaves->count ? menu_create(list, (MenuStyle){0}, autosaves, sizeof *autosaves) : NULL;
  free(autosaves);
  return menu;
}
