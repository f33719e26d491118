// A level's own fields. Each change is sent at once.
#include "client/editor/build_screens.h"
#include "client/editor/builder.h"
#include "client/screens/menus.h"

static const double SEAT_SPACING = 1.2;

static void list_seats(Menu *menu, Ui *ui, Edit *edit, bool *has_changed) {
  char text[NAME_SIZE];
  text_format(text, sizeof text, "%d", edit->seat_count);
  int32_t count =
      (int32_t)real_clamp(edit->seat_count + menu_stepper(menu, "Seats", text), 1, SEATS_MAX);
  menu_help(menu, "The most players that it takes. Changing this starts the run again.");
  if (count > edit->seat_count)
    edit->seats[count - 1] =
        (Seat){.at = vec_add(edit->seats[count - 2].at, (Vec3){-SEAT_SPACING, 0, 0})};
  *has_changed |= count != edit->seat_count;
  edit->seat_count = count;
  edit->info.min_players = (int32_t)real_min(edit->info.min_players, count);

  for (int seat = 0; seat < count; seat++) {
    text_format(text, sizeof text, "    seat %d", seat + 1);
    *has_changed |=
        menu_field(menu, text, fields_find_name(&seat_table, "character"), &edit->seats[seat]);
  }
  if (!menu_button(menu, "Start where I am pointing"))
    return;
  Vec3 shift = vec_sub(vec_step(ui->builder->spot, VEC_UP, 0.5), edit->seats[0].at);
  for (int seat = 0; seat < count; seat++)
    edit->seats[seat].at = vec_add(edit->seats[seat].at, shift);
  *has_changed = true;
}

static void list_settings(Menu *menu, Ui *ui) {
  Edit edit = {0};
  edit_set_header(&edit, ui->game->replica->level);
  menu_title(menu, "Name, seats and medals");
  menu_show_answer(menu, ui);
  const Field *name = fields_find_name(&level_info_table, "name");
  bool has_changed = menu_field(menu, NULL, name, &edit.info);
  list_seats(menu, ui, &edit, &has_changed);
  for (const Field *field = name + 1; field < fields_end(&level_info_table); field++)
    has_changed |= menu_field(menu, NULL, field, &edit.info);
  menu_back(menu, "Back");
  if (has_changed)
    builder_send(ui->builder, &edit);
}

Screen *level_settings_menu(void) {
  return menu_create(list_settings, (MenuStyle){0}, NULL, 0);
}

static void list_environment(Menu *menu, Ui *ui) {
  Edit edit = {0};
  edit_set_header(&edit, ui->game->replica->level);
  menu_title(menu, "Look and sound");
  menu_show_answer(menu, ui);
  bool has_changed = false;
  for (const Field *field = environment_table.fields; field < fields_end(&environment_table);
       field++)
    has_changed |= menu_field(menu, NULL, field, &edit.environment);
  menu_back(menu, "Back");
  if (has_changed)
    builder_send(ui->builder, &edit);
}

Screen *environment_menu(void) {
  return menu_create(list_environment, (MenuStyle){0}, NULL, 0);
}
