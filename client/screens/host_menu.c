// The choices before hosting a game: whether to open the router's port, and to serve browsers.
#include "client/screens/menus.h"

typedef struct HostMenu {
  bool has_page, serves_page;
} HostMenu;

static void list_start(Menu *menu, Ui *ui, const char *label, bool opens_router) {
  if (!menu_button(menu, label))
    return;
  ui->hosting = (Hosting){opens_router, ((HostMenu *)menu_state(menu))->serves_page};
  ui_command(ui, COMMAND_PLAY_HOSTED, "");
}

static void list_host(Menu *menu, Ui *ui) {
  HostMenu *state = menu_state(menu);
  menu_title(menu, "Host for friends");
  menu_text(menu, "Where are they?");
  list_start(menu, ui, "On this network", false);
  menu_help(menu, "In this house, or through a port that you have forwarded yourself.");
  list_start(menu, ui, "Anywhere: open the port", true);
  menu_help(menu, "Asks your router to let them in from the internet, until this game ends.");
  if (!state->has_page)
    menu_entry(menu, "Browsers can join", "not built");
  else if (menu_stepper(menu, "Browsers can join", state->serves_page ? "yes" : "no"))
    state->serves_page = !state->serves_page;
  menu_help(menu, state->has_page ? "Your invite becomes a link, and they need install nothing."
                                  : "This copy has no page to send them. To add it, run: make web");
  menu_back(menu, "Back");
}

Screen *host_menu(void) {
  char folder[PATH_SIZE];
  bool has_page = page_folder(folder);
  return menu_create(list_host, (MenuStyle){0}, &(HostMenu){has_page, has_page}, sizeof(HostMenu));
}
