// Any entity's properties, straight from its field tables. Each change is sent at once.
#include "client/editor/build_screens.h"
#include "client/editor/builder.h"
#include "client/editor/samples.h"
#include "client/editor/shaping.h"
#include "client/screens/menus.h"

static const int64_t ANSWER_WITHIN_US = 1500000;

typedef struct Properties {
  Blueprint shown;
  int64_t trusted_until_us; // Until then `shown` is what was asked for, and afterwards the level's.
} Properties;

// Its size comes first, since that is what is changed most.
static bool list_params(Menu *menu, Blueprint *blueprint) {
  const FieldTable *table = &kind_find(blueprint->kind)->params;
  bool changed = false;
  for (const Field *field = table->fields; field < fields_end(table); field++)
    if (field->flags & FIELD_EXTENT)
      changed |= menu_field(menu, NULL, field, blueprint->params);
  for (const Field *field = table->fields; field < fields_end(table); field++)
    if (!(field->flags & FIELD_EXTENT))
      changed |= menu_field(menu, NULL, field, blueprint->params);
  return changed;
}

// A solid's place is its centre, so one that is made taller would otherwise sink into the floor.
static void keep_underside(Blueprint *blueprint, const Blueprint *before) {
  const Field *size = blueprint_size_field(blueprint);
  if (!size || !kind_find(blueprint->kind)->solids)
    return;
  Vec3 *now = field_in(size, blueprint->params);
  double growth = now->y - ((const Vec3 *)field_of(size, before->params))->y;
  if (growth == 0)
    return;
  now->y -= growth;
  blueprint_move_face(blueprint, blueprint_frame(blueprint).y, growth);
}

static void list_title(Menu *menu, const Blueprint *blueprint) {
  char title[96];
  sample_describe(&(Edit){.at = (Blueprint *)blueprint, .count = 1}, title, sizeof title);
  menu_title(menu, title);
  if (blueprint->link.prop[0])
    menu_text(menu, "Part of the prop '%s'. A change is made in every copy.", blueprint->link.prop);
}

static void list_held(Menu *menu, Builder *builder) {
  Edit held = edit_copy(&builder->held);
  list_title(menu, held.at);
  bool has_changed = list_params(menu, held.at);
  menu_back(menu, "Done");
  if (has_changed)
    builder_centre(builder, &held);
  builder_hold(builder, builder->held_type, held);
}

static void list(Menu *menu, Ui *ui) {
  Properties *self = menu_state(menu);
  Builder *builder = ui->builder;
  if (builder->held.count == 1 && builder->held_type != HELD_RUN) {
    list_held(menu, builder);
    return;
  }

  // The first frame chooses the entity.
  if (!self->shown.uid) {
    self->shown.uid = builder->selected_count == 1 ? builder->selected[0] : builder->target.uid;
    if (self->shown.uid)
      builder_select_only(builder, self->shown.uid);
  }
  const Entity *entity = level_find_uid(ui->game->replica->level, self->shown.uid);
  if (!entity) {
    menu_close(menu);
    return;
  }

  if (ui->now_us >= self->trusted_until_us)
    self->shown = blueprint_of(entity);
  list_title(menu, &self->shown);
  menu_show_answer(menu, ui);
  if (kind_field_with(entity->kind, FIELD_SAYS) && menu_button(menu, "Write its dialogue")) {
    ui_command(ui, COMMAND_DIALOGUE, "");
    menu_close(menu);
  }
  Blueprint before = self->shown;
  bool changed = list_params(menu, &self->shown);
  keep_underside(&self->shown, &before);
  for (int i = 0; i < root_table.count; i++)
    changed |= menu_field(menu, NULL, &root_table.fields[i], &self->shown.root);
  menu_back(menu, "Done");
  if (!changed)
    return;
  self->trusted_until_us = ui->now_us + ANSWER_WITHIN_US;
  Edit edit = edit_copy(&(Edit){.at = &self->shown, .count = 1});
  builder_send(builder, &edit);
}

Screen *properties_menu(void) {
  return menu_create(list, (MenuStyle){0}, NULL, sizeof(Properties));
}
