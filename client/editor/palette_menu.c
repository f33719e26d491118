// What a builder can take in hand.
#include "client/editor/build_screens.h"

#include "client/editor/builder.h"
#include "client/screens/menus.h"
#include "common/base/text.h"
#include "common/content/saving.h"
#include "proto/wire/blade_run_layout.h"
#include <string.h>

typedef struct Palette {
  bool listed;
  FileNames templates;
} Palette;

static void take(Menu *menu, Ui *ui, HeldType held_type, Edit group) {
  builder_let_go(ui->builder);
  builder_hold(ui->builder, held_type, group);
  menu_close(menu);
}

// An entity of a kind, with its fields' samples. `model` is for a field that names a model.
static Edit sample_of(int32_t kind, const char *model) {
  Blueprint blueprint = blueprint_make(kind);
  const FieldTable *params = &kind_find(kind)->params;
  for (const Field *field = params->fields; field < fields_end(params); field++) {
    const char *text = field->flags & FIELD_MODEL ? model : field->sample;
    Error unused;
    if (text)
      field_parse(field, blueprint.params, text, &unused);
  }
  return edit_copy(&(Edit){.at = &blueprint, .count = 1});
}

static void take_sample(Menu *menu, Ui *ui, Edit sample) {
  builder_centre(ui->builder, &sample);
  take(menu, ui, HELD_NEW, sample);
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
      take(menu, ui, HELD_ITEM, edit_copy(item));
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
      take(menu, ui, HELD_NEW, edit_copy(&group));
    else
      menu_show_message(menu, error.text);
    edit_release(&group);
  }
}

static void list_models(Menu *menu, Ui *ui, int32_t kind) {
  const Models *models = ui->builder->picker.preview.draw_list.solid.library;
  for (int i = 0; i < models_count(models); i++)
    if (menu_button(menu, models_name(models, i)))
      take_sample(menu, ui, sample_of(kind, models_name(models, i)));
}

static void list_palette(Menu *menu, Ui *ui) {
  Palette *palette = menu_state(menu);
  if (!palette->listed)
    template_list(&palette->templates);
  palette->listed = true;
  menu_title(menu, "Palette");

  // A kind that shows a model is listed last instead, once for each model.
  for (int32_t kind = 1; kind < KIND_LIMIT; kind++) {
    if (!kind_find(kind) || kind_field_with(kind, FIELD_MODEL))
      continue;
    if (menu_button(menu, kind_name(kind)))
      take_sample(menu, ui, sample_of(kind, NULL));
    menu_help(menu, kind_find(kind)->help);
  }
  list_bag(menu, ui);
  list_templates(menu, ui, &palette->templates);

  menu_note(menu, "Scenery", "");
  for (int32_t kind = 1; kind < KIND_LIMIT; kind++)
    if (kind_find(kind) && kind_field_with(kind, FIELD_MODEL))
      list_models(menu, ui, kind);
}

Screen *palette_menu(void) {
  return menu_create(list_palette, (MenuStyle){0}, NULL, sizeof(Palette));
}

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
  take(menu, ui, HELD_RUN, run_floor(blade_run, &ui->game->replica->level->tuning));
  ui->builder->lift = 0.5;
  ui_command(ui, COMMAND_CLOSE_MENUS, "");
}

Screen *blade_run_spec_menu(void) {
  return menu_create(list_run_order, (MenuStyle){0}, NULL, 0);
}
