// The player's id, and carrying their key to another machine or a browser.
#include "client/platform/clipboard.h"
#include "client/screens/menus.h"
#include "proto/link/identity.h"

enum { PASTED_SIZE = 256 };

static void use_key(Menu *menu, Ui *ui, char *pasted) {
  Identity found;
  Error error;
  if (identity_find(&found, pasted, &error) && identity_save(&found, &error)) {
    *ui->identity = found;
    menu_show_news(
        menu, "That key is yours from the next game that you join. The old one is kept beside it.");
  } else {
    menu_show_message(menu, error.text);
  }
  pasted[0] = '\0';
}

static void list_identity(Menu *menu, Ui *ui) {
  menu_title(menu, "Your identity");
  menu_text(menu, "Servers know you as %s. Your names, levels and roles go with it.",
            ui->identity->id);
  if (menu_button(menu, "Copy my id")) {
    clipboard_write(ui->identity->id);
    menu_show_news(menu, "Copied.");
  }
  menu_help(menu, "It is no secret. A host needs it to add you to an allow list.");

  if (menu_button(menu, "Copy my secret key")) {
    char secret[SECRET_TEXT_SIZE];
    identity_format(ui->identity, secret);
    clipboard_write(secret);
    menu_show_news(menu,
                   "Copied. Paste it into this menu on your other machine, and nowhere else.");
  }
  menu_help(menu, "Whoever has it can play as you.");
  if (menu_secret(menu, "Paste a secret key, then Enter", menu_state(menu), PASTED_SIZE))
    use_key(menu, ui, menu_state(menu));
  menu_help(menu, ui->is_browser
                      ? "Do this only if you trust the host of this page, who could read it."
                      : "Makes this machine the player whose key it is.");
  menu_back(menu, "Back");
}

Screen *identity_menu(void) {
  return menu_create(list_identity, (MenuStyle){.pauses = true}, NULL, PASTED_SIZE);
}
