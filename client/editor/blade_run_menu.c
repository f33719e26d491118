// Asking the generator for a row of blades.
#include <string.h>

#include "client/editor/build_screens.h"
#include "client/editor/builder.h"
#include "client/screens/menus.h"
#include "proto/wire/blade_run_layout.h"

// The builder holds only the run's floor. The server generates the rest when it is placed.
static Edit run_floor(const BladeRunSpec *spec, const Tuning *tuning) {
  double length = run_length(spec, tuning);
  char yaml[256];
  text_format(yaml, sizeof yaml, "entities: [{kind: box, at: [0, -0.25, %g], size: [%g, 0.5, %g]}]",
              length / 2, RUN_WIDTH, length + 2 * RUN_APRON);
  Edit floor = {0};
  Error unused;
  group_from_yaml(&floor, (Source){"blade run", yaml, strlen(yaml)}, &unused);
  return floor;
}

static void list_run_order(Menu *menu, Ui *ui) {
  BladeRunSpec *blade_run = &ui->builder->blade_run;
  menu_title(menu, "Blade run");
  for (const Field *field = blade_run_spec_table.fields; field->type != FIELD_VEC; field++)
    menu_field(menu, NULL, field, blade_run);
  if (!menu_button(menu, "Take it in hand"))
    return;
  builder_let_go(ui->builder);
  builder_hold(ui->builder, HELD_RUN, run_floor(blade_run, &ui->game->replica->level->tuning));
  ui->builder->lift = 0.5;
  ui_command(ui, COMMAND_CLOSE_MENUS, "");
}

Screen *blade_run_spec_menu(void) {
  return menu_create(list_run_order, (MenuStyle){0}, NULL, 0);
}
