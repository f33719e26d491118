// The first screen.
#include "client/game/records.h"
#include "client/screens/menus.h"
#include "common/base/text.h"

static void list_title(Menu *menu, Ui *ui) {
  menu_title(menu, "Dragline");
  menu_text(
      menu,
      "One spider, one moth, one thread. Swing, haul and catapult each other out of the basement.");
  if (ui->rejoin[0]) {
    if (menu_button(menu, "Rejoin")) {
      ui->entry = (Hello){.seats = 1};
      ui_command(ui, COMMAND_JOIN, ui->rejoin);
    }
    menu_help(menu, "Your last game was cut off. Its server keeps your seat for five minutes.");
  }
  if (ui->records->next_level[0]) {
    if (menu_entry(menu, "Continue", ui->records->next_level))
      ui_command(ui, COMMAND_CONTINUE, "");
    menu_help(menu, "From your last checkpoint.");
  }
  menu_command(menu, ui, "Play here", COMMAND_PLAY_LOCAL);
  menu_help(menu, "Alone, or together on this keyboard or on gamepads.");
  menu_command(menu, ui, "Chapters", COMMAND_CHAPTERS);
  menu_help(menu, "Every level, with your times, medals and crumbs.");
  if (!ui->is_browser) {
    menu_command(menu, ui, "Host for friends", COMMAND_HOST);
    menu_help(menu, "Starts a game that others join with your invite.");
  }
  menu_command(menu, ui, "Join a game", COMMAND_BROWSE);
  menu_help(menu, "By invite, or on your own network.");
  menu_command(menu, ui, "Build", COMMAND_CREATE);
  menu_help(
      menu,
      "Make a level of your own. To build with friends, host a game and press the build key.");
  menu_command(menu, ui, "Replays", COMMAND_REPLAYS);
  menu_help(menu, "Watch the games that you have saved.");
  menu_command(menu, ui, "Settings", COMMAND_SETTINGS);
  if (!ui->is_browser)
    menu_command(menu, ui, "Quit", COMMAND_QUIT);
}

Screen *title_menu(void) {
  return menu_create(list_title, (MenuStyle){.permanent = true}, NULL, 0);
}
