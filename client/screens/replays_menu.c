// The replays in the player's own folder, the latest first.
#include <stdlib.h>
#include <string.h>

#include "client/screens/menus.h"
#include "common/base/text.h"
#include "common/os/dated_files.h"
#include "common/os/folders.h"
#include "proto/replay/replay.h"

enum { MAX_LISTED = 300 };

typedef struct ReplayFiles {
  int count;
  FileInfo at[MAX_LISTED];
} ReplayFiles;

// Without its ending, and without the date that the game's own names begin with.
static void make_label(char label[FILE_NAME_SIZE], const char *name) {
  text_copy(label, FILE_NAME_SIZE, undated_name(name));
  *strrchr(label, '.') = '\0';
  text_make_printable(label);
}

static void list(Menu *menu, Ui *ui) {
  const ReplayFiles *listed = menu_state(menu);
  char folder[PATH_SIZE];
  user_path(folder, USER_DATA, REPLAY_FOLDER);
  menu_title(menu, "Replays");
  if (listed->count == 0)
    menu_text(menu, "There are none yet. Save one from the pause menu, or at the finish.");
  for (const FileInfo *file = listed->at; file < listed->at + listed->count; file++) {
    char label[FILE_NAME_SIZE];
    char date[32];
    make_label(label, file->name);
    format_date(date, sizeof date, file->modified_unix_seconds);
    if (menu_entry(menu, label, date))
      ui_command(ui, COMMAND_WATCH_REPLAY, file->name);
    menu_help(menu, file->name);
  }
  menu_back(menu, "Back");
  char help[PATH_SIZE];
  text_format(help, sizeof help, "Replays are the files in %s", folder);
  menu_help(menu, help);
}

Screen *replays_menu(void) {
  char folder[PATH_SIZE];
  int count;
  user_path(folder, USER_DATA, REPLAY_FOLDER);
  FileInfo *files = folder_list_by_age(folder, REPLAY_ENDING, &count);
  ReplayFiles listed = {0};
  while (count > 0 && listed.count < MAX_LISTED)
    listed.at[listed.count++] = files[--count];
  free(files);
  return menu_create(list, (MenuStyle){0}, &listed, sizeof listed);
}
