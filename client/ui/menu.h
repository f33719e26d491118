// Immediate-mode menus. Each is one function that lists its rows, and is run again at each frame
// and each event. A row's call is true in the run in which the player has used it:
//
//   if (menu_button(menu, "Quit"))
//     ui_command(ui, COMMAND_QUIT, "");
//
// So a menu always shows the game as it is now. Mouse, keyboard and gamepad all work every row.
#pragma once

#include "client/ui/screen.h"
#include "common/schema/field.h"

typedef struct Menu Menu;
typedef void MenuFunction(Menu *menu, Ui *ui);

typedef struct MenuStyle {
  bool permanent; // Escape does not close it.
  bool pauses;    // A game on this machine stands still behind it.
  // Draws more, to the right of the rows. May be NULL.
  void (*draw_beside)(Menu *menu, Ui *ui, double left);
} MenuStyle;

// The menu keeps a copy of `state_size` bytes of `state`; zeros if that is NULL.
Screen *menu_create(MenuFunction *function, MenuStyle style, const void *state, size_t state_size);
void *menu_state(Menu *menu);
int menu_id(const Menu *menu);         // Its screen's.
bool menu_is_on_top(const Menu *menu); // The functions of covered menus run too.
int menu_chosen_row(const Menu *menu);
void menu_close(Menu *menu);
bool menu_is_closing(const Menu *menu); // This is its last run, as when Escape has been pressed.
void menu_choose_first(Menu *menu);     // For a menu whose rows have all changed.

void menu_title(Menu *menu, const char *title);
void menu_text(Menu *menu, const char *format, ...) PRINTF_LIKE(2); // Under the title.
void menu_help(Menu *menu, const char *help); // For the row that was just listed.
// The status line, for a fault or for a success. It replaces the help until the next press.
void menu_show_message(Menu *menu, const char *text);
void menu_show_news(Menu *menu, const char *text);

void menu_note(Menu *menu, const char *label, const char *value); // It cannot be chosen.
bool menu_button(Menu *menu, const char *label);
bool menu_entry(Menu *menu, const char *label, const char *value);  // A button that shows a value.
int menu_stepper(Menu *menu, const char *label, const char *value); // -1, 0 or 1.
// Edits a field with arrows, or by typing. True when it has changed. `label` may be NULL.
bool menu_field(Menu *menu, const char *label, const Field *field, void *object);
// A line to type in. True on Enter.
bool menu_typing(Menu *menu, const char *hint, char *text, size_t size);
bool menu_secret(Menu *menu, const char *hint, char *text, size_t size); // The same, shown as dots.
// The same, but it takes the typing whichever row is chosen.
bool menu_chat(Menu *menu, const char *hint, char *text, size_t size);

// Waits for a key, or with `pad` a gamepad's button, and returns it; KEY_NONE until then.
Key menu_key(Menu *menu, const char *label, Key current, bool pad);
