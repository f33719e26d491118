// What a builder can take in hand.
#include "client/editor/build_screens.h"
#include "client/editor/builder.h"
#include "client/screens/menus.h"
#include "common/base/text.h"
#include "common/content/saving.h"
#include "proto/wire/blade_run_layout.h"

typedef struct Palette {
  bool listed;
  FileNames templates;
} Palette;

static void take(Menu *menu, Ui *ui, Grip grip, Edit group) {
  builder_let_go(ui->builder);
  builder_hold(ui->builder, grip, group);
  menu_close(menu);
}

// The file's defaults, but for the few that would not do as a first try.
static Edit sample_of(int32_t kind, const char *field, const char *value) {
  Blueprint blueprint = blueprint_make(kind);
  Error unused;
  if (kind_field_named(kind, field))
    field_parse(kind_field_named(kind, field), blueprint.params, value, &unused);
  if (kind_field_named(kind, "marked"))
    field_parse(kind_field_named(kind, "marked"), blueprint.params, "true", &unused);
  return edit_copy(&(Edit){.at = &blueprint, .count = 1});
}

static void take_sample(Menu *menu, Ui *ui, Edit sample) {
  builder_centre(ui->builder, &sample);
  take(menu, ui, GRIP_NEW, sample);
}

static void list_bag(Menu *menu, Ui *ui) {
  for (const Edit *item = ui->builder->bag; item < ui->builder->bag + BAG_SIZE && item->count;
       item++) {
    char label[96];
    char more[32] = "";
    if (item == ui->builder->bag)
      menu_note(menu, "Mined", "");
    describe_entity(item->at[0].kind, &item->at[0].root, label, sizeof label);
    if (item->count > 1)
      text_format(more, sizeof more, "and %d more", item->count - 1);
    if (menu_entry(menu, label, more))
      take(menu, ui, GRIP_ITEM, edit_copy(item));
    menu_help(menu, "It remembers its settings.");
  }
}

static void list_templates(Menu *menu, Ui *ui, const FileNames *names) {
  menu_note(menu, "Templates", "");
  menu_command(menu, ui, "blade run…", COMMAND_BLADE_RUN);
  menu_help(menu, "A row of blades that only a well-timed sprint gets through.");
  for (int i = 0; i < names->count; i++) {
    if (!menu_button(menu, names->at[i]))
      continue;
    Edit group = {0};
    Error error;
    if (template_load(&group, names->at[i], &error))
      take(menu, ui, GRIP_NEW, edit_copy(&group));
    else
      menu_complain(menu, error.text);
    edit_release(&group);
  }
}

static void list_palette(Menu *menu, Ui *ui) {
  Palette *palette = menu_state(menu);
  if (!palette->listed)
    template_list(&palette->templates);
  palette->listed = true;
  menu_title(menu, "Palette");
  for (int32_t kind = 1; kind < KIND_LIMIT; kind++) {
    if (!kind_find(kind) || kind == KIND_model)
      continue;
    if (menu_button(menu, kind_name(kind)))
      take_sample(menu, ui, sample_of(kind, "path", "[0, 2, 10], [0, 0, 20]"));
    menu_help(menu, kind_find(kind)->help);
  }
  list_bag(menu, ui);
  list_templates(menu, ui, &palette->templates);
  menu_note(menu, "Scenery", "");
  const Models *models = ui->builder->picker.preview.draw_list.solid.library;
  for (int i = 0; i < models_count(models); i++)
    if (menu_button(menu, models_name(models, i)))
      take_sample(menu, ui, sample_of(KIND_model, "name", models_name(models, i)));
}

Screen *palette_menu(void) {
  return menu_create(list_palette, (MenuStyle){0}, NULL, sizeof(Palette));
}

static void list_run_order(Menu *menu, Ui *ui) {
  BladeRunSpec *order = &ui->builder->order;
  menu_title(menu, "Blade run");
  for (const Field *field = blade_run_spec_table.fields; field->type != FIELD_VEC; field++)
    menu_field(menu, NULL, field, order);
  if (!menu_button(menu, "Take it in hand"))
    return;
  double length = run_length(order, &ui->game->session->level->tuning);
  Edit floor = sample_of(KIND_box, "", "");
  *(Vec3 *)field_in(kind_field_named(KIND_box, "size"), floor.at->params) =
      (Vec3){RUN_WIDTH, 0.5, length + 2 * RUN_APRON};
  floor.at->root.at = (Vec3){0, -0.25, length / 2};
  take(menu, ui, GRIP_RUN, floor);
  ui->builder->lift = 0.5;
  ui_command(ui, COMMAND_CLOSE_MENUS, "");
}

Screen *blade_run_spec_menu(void) {
  return menu_create(list_run_order, (MenuStyle){0}, NULL, 0);
}
