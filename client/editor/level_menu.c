#include "client/editor/build_screens.h"
#include "client/editor/builder.h"
#include "client/screens/menus.h"
#include "common/base/text.h"
#include "common/content/saving.h"
#include "common/os/folders.h"

static void report(Ui *ui, bool saved, const char *what, const Error *error) {
  char text[128];
  text_format(text, sizeof text, "Saved the %s on this machine.", what);
  game_tell(ui->game, saved ? text : error->text);
}

static void list_saving(Menu *menu, Ui *ui, Request *save) {
  const Replica *replica = ui->game->replica;
  Error error;
  save->type = REQUEST_SAVE;
  bool entered = menu_typing(menu, "A name to save under", save->text, sizeof save->text);
  if (menu_button(menu, ui->invite[0] ? "Save the level on the server" : "Save the level") ||
      entered)
    game_request(ui->game, save);
  menu_help(menu, "It then appears in the lobby.");
  if (ui->invite[0] && menu_button(menu, "Save the level on this machine")) {
    char folder[PATH_SIZE];
    user_path(folder, USER_DATA, "");
    report(ui, level_save(replica->level, folder, save->text, &error), "level", &error);
  }
  if (ui->builder->selected_count > 0 && menu_button(menu, "Save the selection as a template")) {
    Edit group = builder_subjects(ui->builder);
    builder_centre(ui->builder, &group);
    report(ui, template_save(&group, save->text, &error), "template", &error);
    edit_release(&group);
  }
}

static void list_head(Menu *menu, Ui *ui) {
  const Level *level = ui->game->replica->level;
  Edit edit = {0};
  edit_set_header(&edit, level);
  bool changed = false;
  for (const Field *field = level_info_table.fields + 1; field < fields_end(&level_info_table);
       field++)
    changed |= menu_field(menu, NULL, field, &edit.info);
  if (menu_button(menu, "Start where I am pointing")) {
    Vec3 shift = vec_sub(vec_step(ui->builder->spot, VEC_UP, 0.5), level->seats[0].at);
    for (int seat = 0; seat < level->seat_count; seat++)
      edit.seats[seat].at = vec_add(edit.seats[seat].at, shift);
    changed = true;
  }
  if (changed)
    builder_send(ui->builder, &edit);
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
  menu_title(menu, "This level");
  if (game_answer(ui->game))
    menu_show_message(menu, game_answer(ui->game));
  list_saving(menu, ui, menu_state(menu));
  list_builders(menu, ui);
  list_head(menu, ui);
  menu_back(menu, "Back");
}

Screen *level_menu(void) {
  return menu_create(list, (MenuStyle){0}, NULL, sizeof(Request));
}
