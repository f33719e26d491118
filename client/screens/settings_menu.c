// The settings menu, whose rows come from the settings' field table; and the menu of keys.
#include <string.h>

#include "client/game/settings.h"
#include "client/screens/menus.h"
#include "common/base/text.h"

// "field_of_view" is "Field of view".
static void make_label(char label[NAME_SIZE], const char *name) {
  text_copy(label, NAME_SIZE, name);
  label[0] = (char)(label[0] - 'a' + 'A');
  for (char *letter = label; (letter = strchr(letter, '_'));)
    *letter = ' ';
}

static void list_settings(Menu *menu, Ui *ui) {
  menu_title(menu, "Settings");
  menu_command(menu, ui, "Keys and buttons", COMMAND_KEYS);
  for (const Field *field = settings_table.fields; field < fields_end(&settings_table); field++) {
    char label[NAME_SIZE];
    make_label(label, field->name);
    if (menu_field(menu, label, field, ui->settings))
      ui_command(ui, COMMAND_KEEP_SETTINGS, "");
  }
  menu_command(menu, ui, "Your identity", COMMAND_IDENTITY);
  menu_help(menu, "Your id, and how to be the same player on another machine.");
  menu_back(menu, "Back");
}

Screen *settings_menu(void) {
  return menu_create(list_settings, (MenuStyle){.pauses = true}, NULL, 0);
}

static void list_keys(Menu *menu, Ui *ui) {
  static const char *const schemes[SCHEME_COUNT] = {"Keyboard, mouse", "Second player", "Gamepad"};
  int *scheme = menu_state(menu);
  Bindings *bindings = &ui->settings->bindings;
  menu_title(menu, "Keys and buttons");
  *scheme = (*scheme + menu_stepper(menu, "For", schemes[*scheme]) + SCHEME_COUNT) % SCHEME_COUNT;
  // A gamepad moves by its stick. The pause key is fixed, so that this menu can always be reached.
  for (Action action = *scheme == SCHEME_PAD ? ACTION_JUMP : 0; action < ACTION_PAUSE; action++) {
    char label[NAME_SIZE];
    make_label(label, action_names[action]);
    Key key = menu_key(menu, label, bindings->keys[*scheme][action][0], *scheme == SCHEME_PAD);
    menu_help(menu, "If the key is in use, the two actions exchange keys.");
    if (key == KEY_NONE)
      continue;
    bindings_assign(bindings, (Scheme)*scheme, action, key);
    ui_command(ui, COMMAND_KEEP_SETTINGS, "");
  }
  if (menu_button(menu, "Put all keys back")) {
    *bindings = default_bindings;
    ui_command(ui, COMMAND_KEEP_SETTINGS, "");
  }
  menu_back(menu, "Back");
}

Screen *keys_menu(void) {
  return menu_create(list_keys, (MenuStyle){.pauses = true}, NULL, sizeof(int));
}
