// Hosting from the game: who may join, whether they can, and the invite to send them.
#include "client/game/game.h"
#include "client/platform/clipboard.h"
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

static void list_copy(Menu *menu, const char *label, const char *value, const char *text) {
  if (menu_entry(menu, label, value)) {
    clipboard_write(text);
    menu_show_news(menu, "Copied. Send it to your friends.");
  }
  menu_help(menu, text);
}

static void list_other_server(Menu *menu, Ui *ui) {
  Address known;
  Error error;
  if (!address_parse(&known, ui->settings->recent[0], &error))
    return;
  if (menu_entry(menu, "Use a private room", known.host)) {
    ui->entry = (Hello){.seats = 1, .private_room = true};
    ui_command(ui, COMMAND_JOIN, ui->settings->recent[0]);
  }
  menu_help(menu, "Ends this game, and opens a room on the server where you last played.");
}

static void list_reach(Menu *menu, Ui *ui) {
  static const char *const states[] = {[REACH_ASKING] = "asking the router",
                                       [REACH_OPEN] = "can join",
                                       [REACH_CLOSED] = "cannot join"};
  if (ui->reach.state == REACH_NOT_ASKED)
    return;
  menu_entry(menu, "Friends outside", states[ui->reach.state]);
  if (ui->reach.state == REACH_OPEN) {
    menu_help(menu,
              "Your router has opened the port. A firewall on this machine could still stop them.");
    list_copy(menu, "Copy it for this network", "", ui->home_invite);
  } else if (ui->reach.state == REACH_CLOSED) {
    char help[sizeof(Error) + 64];
    text_format(help, sizeof help, "Only this network can, since %s.", ui->reach.why_closed.text);
    menu_help(menu, help);
    list_other_server(menu, ui);
  }
}

void menu_invite(Menu *menu, Ui *ui) {
  if (!ui->invite[0])
    return;
  list_copy(menu, "Copy the invite", ui->game->replica->welcome.room,
            ui->link[0] ? ui->link : ui->invite);
  list_reach(menu, ui);
}
