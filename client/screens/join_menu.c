// The menus of joining a game: the list of servers, the wait for a name's look-up, and a password.
#include <string.h>

#include "client/game/server_browser.h"
#include "client/game/settings.h"
#include "client/platform/clipboard.h"
#include "client/screens/menus.h"
#include "common/base/text.h"

static void join(Menu *menu, Ui *ui, const char *text) {
  Address address;
  Error error;
  // This forgets any password, so that none goes to another server.
  ui->entry = (Hello){.seats = 1, .spectate = ui->entry.spectate};
  if (address_find(&address, text, &error))
    ui_command(ui, COMMAND_JOIN, text);
  else
    menu_show_message(menu, text[0] ? error.text : "Type an address, or copy an invite first.");
}

static void list_rooms(Menu *menu, Ui *ui, const char *server, const Listing *listing) {
  for (const RoomSummary *room = listing->rooms; room < listing->rooms + listing->count; room++) {
    char label[128];
    char value[64];
    text_format(label, sizeof label, "    %s", room->owner);
    bool is_full = room->taken >= room->seats;
    text_format(value, sizeof value, is_full ? "%s, watch" : "%s, %d of %d", room->level,
                room->taken, room->seats);
    if (!menu_entry(menu, label, value))
      continue;
    ui->entry.spectate |= is_full;
    Address address;
    Error error;
    char invite[ADDRESS_SIZE];
    address_parse(&address, server, &error);
    text_copy(address.room, sizeof address.room, room->code);
    address_format(&address, invite, sizeof invite);
    join(menu, ui, invite);
  }
}

static void list_server(Menu *menu, Ui *ui, const char *server, const FoundServer *seen) {
  Address address;
  Error error;
  char label[ADDRESS_SIZE];
  char value[32] = "";
  if (!ui->is_browser) // A page cannot ask.
    text_copy(value, sizeof value, "no answer");
  address_parse(&address, server, &error);
  text_format(label, sizeof label, "%s:%d", address.host, address.port);
  if (seen && seen->listing.name[0])
    text_format(label, sizeof label, "%.24s (%s)", seen->listing.name, address.host);
  if (seen)
    text_format(value, sizeof value, "%d playing", seen->listing.players);
  if (seen && seen->listing.version != PROTOCOL_VERSION)
    text_copy(value, sizeof value, "another version");
  if (menu_entry(menu, label, value))
    join(menu, ui, server);
  menu_help(menu, "Takes any free seat there, or opens a room.");
  if (seen)
    list_rooms(menu, ui, server, &seen->listing);
}

static void list_join(Menu *menu, Ui *ui) {
  char *typed = menu_state(menu);
  ServerBrowser *browser = ui->server_browser;
  server_browser_update(browser, ui->settings, ui->now_us);
  menu_title(menu, "Join a game");
  if (menu_typing(menu, "An invite or an address", typed, INVITE_MESSAGE_SIZE))
    join(menu, ui, typed);
  menu_help(menu, "Type it or press Ctrl+V, then Enter.");
  if (!ui->is_browser && menu_button(menu, "Join the invite that I copied")) {
    clipboard_read(typed, INVITE_MESSAGE_SIZE);
    join(menu, ui, typed);
  }
  ui->entry.spectate ^=
      menu_stepper(menu, "Join as", ui->entry.spectate ? "spectator" : "player") != 0;
  menu_back(menu, "Back");

  // The recent servers, and then the others that have answered.
  bool listed[FOUND_SERVERS_MAX] = {0};
  for (int i = 0; i < RECENT_MAX && ui->settings->recent[i][0]; i++) {
    const FoundServer *seen = server_browser_find(browser, &browser->recent[i]);
    if (i == 0)
      menu_note(menu, "Recent servers", "");
    if (seen)
      listed[seen - browser->at] = true;
    list_server(menu, ui, ui->settings->recent[i], seen);
  }
  int others = 0;
  for (int i = 0; i < browser->count; i++)
    others += !listed[i];
  if (!ui->is_browser)
    menu_note(menu, "On your network", others ? "" : "none found yet");
  for (int i = 0; i < browser->count; i++) {
    char server[ADDRESS_SIZE];
    address_format(&browser->at[i].address, server, sizeof server);
    if (!listed[i])
      list_server(menu, ui, server, &browser->at[i]);
  }
}

Screen *join_menu(void) {
  return menu_create(list_join, (MenuStyle){0}, NULL, INVITE_MESSAGE_SIZE);
}

static void list_lookup(Menu *menu, Ui *ui) {
  static const char *const dots[] = {".", "..", "..."};
  menu_title(menu, "Joining");
  menu_text(menu, "Looking for %s%s", (const char *)menu_state(menu),
            dots[2 * ui->now_us / MICROSECONDS % COUNT_OF(dots)]);
  menu_back(menu, "Cancel");
}

Screen *lookup_menu(const char *host) {
  return menu_create(list_lookup, (MenuStyle){0}, host, strlen(host) + 1);
}

typedef struct PasswordPrompt {
  char address[ADDRESS_SIZE], typed[PASSWORD_SIZE];
  bool of_room, has_key;
} PasswordPrompt;

static void list_password(Menu *menu, Ui *ui) {
  PasswordPrompt *prompt = menu_state(menu);
  char *password = prompt->of_room ? ui->entry.room_password : ui->entry.password;
  menu_title(menu, "Password");
  menu_text(menu, password[0] ? "That was not the %s's password.%s" : "This %s needs a password.%s",
            prompt->of_room ? "room" : "server",
            prompt->has_key ? ""
                            : " Take care: a bare address does not prove who will receive it. "
                              "An invite from the host does.");
  if (menu_secret(menu, "Type it, then Enter", prompt->typed, PASSWORD_SIZE)) {
    text_copy(password, PASSWORD_SIZE, prompt->typed);
    ui_command(ui, COMMAND_JOIN, prompt->address);
  }
  menu_back(menu, "Back");
}

Screen *password_menu(const Address *address, bool of_room) {
  PasswordPrompt prompt = {.of_room = of_room, .has_key = address->key[0]};
  address_format(address, prompt.address, sizeof prompt.address);
  return menu_create(list_password, (MenuStyle){0}, &prompt, sizeof prompt);
}
