// Choosing what to build: a new level, earlier work, or a file.
#include <stdlib.h>
#include <string.h>

#include "client/editor/autosave.h"
#include "client/editor/build_screens.h"
#include "client/screens/menus.h"
#include "common/content/saving.h"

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
  if (autosaves->count > 0) {
    list_autosave(menu, ui, "Continue", 0);
    menu_help(menu, "Opens what you built last.");
  }
  menu_command(menu, ui, "Start a new level", COMMAND_BUILD_LEVEL);
  menu_help(menu, "Your earlier work stays in this list.");
  menu_command(menu, ui, "Open a level", COMMAND_OPEN_LEVEL);
  menu_help(menu, "One of yours, or one that comes with the game. You can delete yours there too.");
  menu_back(menu, "Back");
  if (autosaves->count > 1)
    menu_note(menu, "Earlier", "");
  for (int i = 1; i < autosaves->count; i++)
    list_autosave(menu, ui, autosaves->at[i].title, i);
}

Screen *build_menu(void) {
  AutosaveList *autosaves = memory_alloc(1, sizeof *autosaves);
  autosave_list(autosaves);
  Screen *menu = menu_create(list, (MenuStyle){0}, autosaves, sizeof *autosaves);
  free(autosaves);
  return menu;
}

typedef struct LevelFiles {
  FileNames own, shipped;
  char search[NAME_SIZE];
  bool deletes;
  char to_delete[NAME_SIZE]; // The level that a second press deletes.
} LevelFiles;

static void list_own_levels(LevelFiles *files) {
  char folder[PATH_SIZE];
  user_path(folder, USER_DATA, "levels");
  files->own.count = 0;
  content_list(folder, YAML_ENDINGS, &files->own, (Warnings){0});
}

static void delete_level(Menu *menu, LevelFiles *files) {
  char folder[PATH_SIZE];
  Error error;
  user_path(folder, USER_DATA, "");
  if (level_delete(folder, files->to_delete, &error))
    menu_show_news(menu, "Deleted. A copy is in the folder levels/" REPLACED_FOLDER ".");
  else
    menu_show_message(menu, error.text);
  files->to_delete[0] = '\0';
  list_own_levels(files);
}

static void list_own_level(Menu *menu, Ui *ui, LevelFiles *files, const char *name) {
  bool is_confirming = files->deletes && strcmp(files->to_delete, name) == 0;
  if (!menu_entry(menu, name, is_confirming ? "press again to delete" : "yours"))
    return;
  if (is_confirming)
    delete_level(menu, files);
  else if (files->deletes)
    text_copy(files->to_delete, NAME_SIZE, name);
  else
    ui_command(ui, COMMAND_BUILD_LEVEL, name);
}

static void list_files(Menu *menu, Ui *ui) {
  LevelFiles *files = menu_state(menu);
  menu_title(menu, files->deletes ? "Delete a level" : "Open a level");
  menu_chat(menu, "Type to search", files->search, sizeof files->search);
  if (menu_stepper(menu, "Choosing one", files->deletes ? "deletes it" : "opens it"))
    files->deletes = !files->deletes;
  for (int i = 0; i < files->own.count; i++)
    if (text_holds(files->own.at[i], files->search))
      list_own_level(menu, ui, files, files->own.at[i]);

  char path[PATH_SIZE];
  for (int i = 0; i < files->shipped.count && !files->deletes; i++)
    if (text_holds(files->shipped.at[i], files->search) &&
        menu_entry(menu, files->shipped.at[i], "comes with the game") &&
        level_locate_shipped(files->shipped.at[i], path))
      ui_command(ui, COMMAND_BUILD_LEVEL, path);
  menu_back(menu, "Back");
}

Screen *open_menu(void) {
  LevelFiles files = {0};
  list_own_levels(&files);
  level_list_shipped(&files.shipped);
  return menu_create(list_files, (MenuStyle){0}, &files, sizeof files);
}
