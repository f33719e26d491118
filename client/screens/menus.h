// Each menu, ready to be pushed.
#pragma once

#include "client/screens/ui.h"
#include "client/ui/menu.h"

typedef struct Question {
  const char *title, *text, *no, *yes; // These must outlive the menu.
  UiCommand command;                   // For a yes.
} Question;

Screen *title_menu(void);
Screen *chapters_menu(void);
Screen *credits_screen_create(void);
Screen *question_menu(Question question);
Screen *error_menu(const char *title, const char *what);
Screen *host_menu(void);
Screen *join_menu(void);
// Asks for the player's name, keeps it, and then gives the command.
Screen *name_menu(UiCommand then, const char *text);
Screen *lookup_menu(const char *host);                       // Shown while a name is looked up.
Screen *password_menu(const Address *address, bool of_room); // Asks for it, and joins again.
Screen *replays_menu(void);
Screen *lobby_menu(void);
Screen *levels_menu(void);
Screen *level_page_menu(const char *key);
Screen *board_menu(const char *key);
Screen *watch_offer_menu(const char *replay_name);
Screen *publish_menu(void);
Screen *players_menu(void);
Screen *moderation_menu(void);
Screen *identity_menu(void);
Screen *assists_menu(void);
Screen *pause_menu(void);
Screen *story_menu(void);
Screen *finish_menu(void);
Screen *settings_menu(void);
Screen *keys_menu(void);

// Rows that several menus have.
static inline void menu_command(Menu *menu, Ui *ui, const char *label, UiCommand command) {
  if (menu_button(menu, label))
    ui_command(ui, command, "");
}

static inline void menu_back(Menu *menu, const char *label) {
  if (menu_button(menu, label))
    menu_close(menu);
}

void menu_invite(Menu *menu, Ui *ui);      // And, for a host, whether friends can reach the game.
void menu_bot_partner(Menu *menu, Ui *ui); // Only where several characters are played here.

// The game's latest answer (see notice_log.h) belongs to the first menu that is on top and asks for
// it, so it does not follow the player into other menus.
const struct Answer *menu_claim_answer(const Menu *menu, const Ui *ui); // Or NULL.
void menu_show_answer(Menu *menu, const Ui *ui); // Claims it, and makes it the status line.
