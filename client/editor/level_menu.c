// Saving the level, and who may build it.
#include <string.h>

#include "client/editor/build_screens.h"
#include "client/editor/builder.h"
#include "client/screens/menus.h"
#include "common/base/text.h"
#include "common/content/saving.h"
#include "common/os/folders.h"

typedef enum SaveTarget { TO_NOWHERE, TO_SERVER, TO_THIS_MACHINE, TO_TEMPLATE } SaveTarget;

typedef struct SaveForm {
  Request request;   // Its text is the name.
  SaveTarget target; // Of the last save, while it may still need an answer.
  Error question;    // Empty unless the save waits for consent.
  bool has_suggested;
} SaveForm;

static SaveOutcome save_template(Ui *ui, const char *name, bool has_consent, Error *error) {
  Edit group = builder_subjects(ui->builder);
  builder_centre(ui->builder, &group);
  SaveOutcome outcome = template_save(&group, name, has_consent, error);
  edit_release(&group);
  return outcome;
}

static void ask(Menu *menu, SaveForm *form, const char *question) {
  error_write(&form->question, "%s", question);
  menu_choose_first(menu);
}

// The first free name like "level_3", since a gamepad cannot type one.
static void invent_name(char name[NAME_SIZE]) {
  char path[PATH_SIZE];
  Error free_to_use;
  int number = 1;
  do
    text_format(name, NAME_SIZE, "level_%d", number++);
  while (level_locate(name, path, &free_to_use));
}

static void save(Menu *menu, Ui *ui, SaveTarget target, bool has_consent) {
  SaveForm *form = menu_state(menu);
  form->target = target;
  if (!form->request.text[0])
    invent_name(form->request.text);
  if (target != TO_TEMPLATE)
    text_copy(ui->builder->name, NAME_SIZE, form->request.text);
  game_tell(ui->game, "Saving…");
  if (target == TO_SERVER) {
    form->request.type = REQUEST_SAVE;
    form->request.value = has_consent;
    game_request(ui->game, &form->request);
    return;
  }

  char folder[PATH_SIZE];
  Error error;
  user_path(folder, USER_DATA, "");
  SaveOutcome outcome = target == TO_TEMPLATE
                            ? save_template(ui, form->request.text, has_consent, &error)
                            : level_save(ui->game->replica->level, folder, form->request.text,
                                         has_consent, &ui->builder->saved_here, &error);
  if (outcome == SAVE_NEEDS_CONSENT)
    ask(menu, form, error.text);
  else if (outcome == SAVE_FAILED)
    game_tell(ui->game, error.text);
  else
    game_tell(ui->game, target == TO_TEMPLATE ? "Saved the template on this machine."
                                              : "Saved the level on this machine.");
}

static void list_question(Menu *menu, Ui *ui, SaveForm *form) {
  menu_title(menu, "Replace it?");
  menu_text(menu, "%s", form->question.text);
  bool keeps = menu_button(menu, "No, choose another name");
  bool replaces = menu_button(menu, "Yes, replace it");
  menu_help(menu, "A copy of the old one goes into the folder '" REPLACED_FOLDER "' beside it.");
  if (!keeps && !replaces)
    return;
  form->question.text[0] = '\0';
  menu_choose_first(menu);
  if (replaces)
    save(menu, ui, form->target, true);
  else
    game_tell(ui->game, "Nothing was saved.");
}

static void list_saving(Menu *menu, Ui *ui, SaveForm *form) {
  bool entered =
      menu_chat(menu, "A name to save under", form->request.text, sizeof form->request.text);
  if (menu_button(menu, ui->invite[0] ? "Save the level on the server" : "Save the level") ||
      entered)
    save(menu, ui, TO_SERVER, false);
  menu_help(menu, "It then appears in the lobby. To save it as a copy, type another name first.");
  if (ui->invite[0] && menu_button(menu, "Save the level on this machine"))
    save(menu, ui, TO_THIS_MACHINE, false);
  if (ui->builder->selected_count > 0 && menu_button(menu, "Save the selection as a template"))
    save(menu, ui, TO_TEMPLATE, false);
}

// The name that it was last saved under; or else its own, unless that is not the builder's to use.
static void suggest_name(const Ui *ui, SaveForm *form) {
  const Level *level = ui->game->replica->level;
  char path[PATH_SIZE];
  char folder[PATH_SIZE];
  user_path(folder, USER_DATA, "levels");
  bool is_own = content_find(folder, YAML_ENDINGS, level->key, path) &&
                strcmp(level->key, AUTOSAVE_LEVEL) != 0;
  if (ui->builder->name[0])
    text_copy(form->request.text, NAME_SIZE, ui->builder->name);
  else if (is_own || (ui->invite[0] && !level_locate_shipped(level->key, path)))
    text_copy(form->request.text, NAME_SIZE, level->key);
  else if (!level_locate_shipped(level->key, path))
    text_to_name(form->request.text, NAME_SIZE, level->info.name);
  form->has_suggested = true;
}

static void list_builders(Menu *menu, Ui *ui) {
  const Replica *replica = ui->game->replica;
  for (int seat = 0; seat < replica->level->seat_count && replica_owns_room(replica); seat++) {
    const SeatInfo *info = &replica->seats[seat];
    if (info->status == SEAT_EMPTY || replica_plays(replica, seat))
      continue;
    if (menu_stepper(menu, info->name, info->builder ? "may build" : "may not build"))
      game_request(ui->game, &(Request){.type = info->builder ? REQUEST_REVOKE : REQUEST_GRANT,
                                        .value = seat});
  }
}

static void list(Menu *menu, Ui *ui) {
  SaveForm *form = menu_state(menu);
  const Answer *answer = notice_log_answer(&ui->game->notices, ui->game->view->seconds);
  if (answer && answer->code == ANSWER_CONFIRM_REPLACE && form->target == TO_SERVER &&
      !form->question.text[0])
    ask(menu, form, answer->text);
  if (form->question.text[0]) {
    menu_show_message(menu, "");
    list_question(menu, ui, form);
    return;
  }

  if (!form->has_suggested)
    suggest_name(ui, form);
  menu_title(menu, "This level");
  menu_show_answer(menu, ui);
  list_saving(menu, ui, form);
  menu_command(menu, ui, "Name, seats and medals", COMMAND_LEVEL_SETTINGS);
  menu_command(menu, ui, "Look and sound", COMMAND_ENVIRONMENT);
  list_builders(menu, ui);
  if (!ui->invite[0]) {
    menu_command(menu, ui, "New, open, delete", COMMAND_CREATE);
    menu_help(menu, "What you have built here is kept there too.");
  }
  menu_back(menu, "Back");
}

Screen *level_menu(void) {
  return menu_create(list, (MenuStyle){0}, NULL, sizeof(SaveForm));
}
