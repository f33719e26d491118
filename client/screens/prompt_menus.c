// Menus that tell the player one thing, or ask for one.
#include "client/game/settings.h"
#include "client/screens/menus.h"

typedef struct ErrorMessage {
  char title[64], what[MENU_TEXT_SIZE];
} ErrorMessage;

static void list_error(Menu *menu, Ui *ui) {
  (void)ui;
  const ErrorMessage *message = menu_state(menu);
  menu_title(menu, message->title);
  menu_text(menu, "%s.", message->what);
  menu_back(menu, "OK");
}

Screen *error_menu(const char *title, const char *what) {
  ErrorMessage message;
  text_copy(message.title, sizeof message.title, title);
  text_copy(message.what, sizeof message.what, what);
  return menu_create(list_error, (MenuStyle){.pauses = true}, &message, sizeof message);
}

static void list_question(Menu *menu, Ui *ui) {
  const Question *question = menu_state(menu);
  menu_title(menu, question->title);
  menu_text(menu, "%s", question->text);
  menu_back(menu, question->no);
  if (menu_button(menu, question->yes)) {
    ui_command(ui, question->command, "");
    menu_close(menu);
  }
}

Screen *question_menu(Question question) {
  return menu_create(list_question, (MenuStyle){.pauses = true}, &question, sizeof question);
}

typedef struct NamePrompt {
  char typed[PLAYER_NAME_SIZE];
  bool is_named;
  UiCommand then;
  char then_text[COMMAND_TEXT_SIZE];
} NamePrompt;

static void list_name(Menu *menu, Ui *ui) {
  NamePrompt *prompt = menu_state(menu);
  menu_title(menu, "Your name");
  menu_text(menu, "Other players see it. You can change it in Settings.");
  bool entered = menu_typing(menu, "Type it, then Enter", prompt->typed, sizeof prompt->typed);
  bool skipped = menu_button(menu, "Call me Weaver"); // A gamepad cannot type.
  menu_back(menu, "Back");

  // The app takes one command at a time, so saving comes first and the other follows.
  if (prompt->is_named) {
    ui_command(ui, prompt->then, prompt->then_text);
    menu_close(menu);
  } else if (entered && text_is_blank(prompt->typed)) {
    menu_show_message(menu, "A name needs a letter or a sign that can be seen.");
  } else if (entered || skipped) {
    text_copy(ui->settings->name, sizeof ui->settings->name, entered ? prompt->typed : "Weaver");
    ui_command(ui, COMMAND_KEEP_SETTINGS, "");
    prompt->is_named = true;
  }
}

Screen *name_menu(UiCommand then, const char *text) {
  NamePrompt prompt = {.then = then};
  text_copy(prompt.then_text, sizeof prompt.then_text, text);
  return menu_create(list_name, (MenuStyle){0}, &prompt, sizeof prompt);
}
