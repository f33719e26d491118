// Any entity's properties, straight from its field tables. Each change is sent at once.
#include "client/editor/build_screens.h"
#include "client/editor/builder.h"
#include "client/screens/menus.h"

static const int64_t ANSWER_WITHIN_US = 1500000;

typedef struct Properties {
  Blueprint shown;
  int64_t trusted_until_us; // Until then it shows what was asked for; afterwards, what is so.
} Properties;

static bool list_fields(Menu *menu, const FieldTable *table, void *object) {
  bool changed = false;
  for (int i = 0; i < table->count; i++)
    changed |= menu_field(menu, NULL, &table->fields[i], object);
  return changed;
}

static void list(Menu *menu, Ui *ui) {
  Properties *self = menu_state(menu);
  Builder *builder = ui->builder;
  if (!self->shown.uid) {
    self->shown.uid = builder->target.uid;
    builder_let_go(builder);
    builder->selected[builder->selected_count++] = self->shown.uid;
  }
  const Entity *entity = level_find_uid(ui->game->replica->level, self->shown.uid);
  if (!entity) {
    menu_close(menu);
    return;
  }
  if (ui->now_us >= self->trusted_until_us)
    self->shown = blueprint_of(entity);
  char title[96];
  describe_entity(entity->kind, &entity->root, title, sizeof title);
  menu_title(menu, title);
  menu_show_answer(menu, ui);
  bool changed = list_fields(menu, &kind_of(entity)->params, self->shown.params);
  changed |= list_fields(menu, &root_table, &self->shown.root);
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
