// The tools that need a choice, and the list of them all.
#include "client/editor/build_screens.h"
#include "client/editor/builder.h"
#include "client/editor/tools.h"
#include "client/screens/menus.h"

static void list_tools(Menu *menu, Ui *ui) {
  menu_title(menu, "Tools");
  menu_text(menu,
            "Each works on what you hold, or else on the selection, or else on what you point at.");
  for (ToolId tool = TOOL_PLACE + 1; tool < TOOL_LIST; tool++) {
    char key[64];
    tool_name_key(ui, tool, key, sizeof key);
    if (menu_entry(menu, TOOLS[tool].label, key)) {
      menu_close(menu);
      tool_use(ui, tool, false);
    }
    menu_help(menu, TOOLS[tool].help ? TOOLS[tool].help : "");
  }
}

Screen *tools_menu(void) {
  return menu_create(list_tools, (MenuStyle){0}, NULL, 0);
}

static void list_ways_to_obey(Menu *menu, Ui *ui) {
  const Entity *listener = level_find_uid(ui->game->replica->level, ui->builder->wire_to);
  const FieldTable *params = listener ? &kind_of(listener)->params : &(FieldTable){0};
  const Field *chosen = NULL;
  menu_title(menu, "How should it obey?");
  for (int i = 0; i < params->count; i++) {
    const Field *field = &params->fields[i];
    if (!(field->flags & FIELD_LISTENS))
      continue;
    if (menu_entry(menu, field->name, field_of(field, listener->params)))
      chosen = field;
    menu_help(menu, field->help);
  }
  if (menu_button(menu, "Cancel") || chosen || !listener)
    menu_close(menu);
  if (menu_is_closing(menu))
    builder_connect(ui->builder, chosen);
}

Screen *wire_menu(void) {
  return menu_create(list_ways_to_obey, (MenuStyle){0}, NULL, 0);
}

typedef struct Arranging {
  int axis;
  char prop[NAME_SIZE];
} Arranging;

static void list_lining_up(Menu *menu, Builder *builder, Arranging *state) {
  static const char *const AXES[] = {"x, the red handle", "y, the green one", "z, the blue one"};
  static const char *const SIDES[] = {"Align their low sides", "Align their middles",
                                      "Align their high sides"};
  state->axis = (state->axis + menu_stepper(menu, "Along", AXES[state->axis]) + 3) % 3;
  for (Side side = SIDE_LOW; side <= SIDE_HIGH; side++)
    if (menu_button(menu, SIDES[side]))
      builder_align(builder, state->axis, side);
  if (menu_button(menu, "Space them evenly"))
    builder_distribute(builder, state->axis);
  menu_help(menu, "The two at the ends stay where they are.");
}

static void list_arranging(Menu *menu, Ui *ui) {
  Arranging *state = menu_state(menu);
  Builder *builder = ui->builder;
  const Entity *first = builder->selected_count
                            ? level_find_uid(ui->game->replica->level, builder->selected[0])
                            : NULL;
  menu_title(menu, "Arrange");
  menu_text(menu,
            first ? "%d selected." : "Select something first. Drag a box, or click with Ctrl.",
            builder->selected_count);
  menu_show_answer(menu, ui);
  if (builder->selected_count > 1)
    list_lining_up(menu, builder, state);

  Error error;
  if (first &&
      menu_chat(menu, "Name it to make a prop, then Enter", state->prop, sizeof state->prop)) {
    if (builder_make_prop(builder, state->prop, &error)) {
      game_tell(ui->game, "The prop is made. The palette has it, under This level.");
      menu_close(menu);
    } else {
      game_tell(ui->game, error.text);
    }
  }
  menu_help(menu, "Copies of a prop stay linked, so changing one changes them all.");
  if (first && first->link && menu_button(menu, "Unlink this copy from its prop"))
    builder_unlink(builder);
  menu_back(menu, "Back");
}

Screen *arrange_menu(void) {
  return menu_create(list_arranging, (MenuStyle){0}, NULL, sizeof(Arranging));
}

static void go_to(Builder *builder, const Entity *entity) {
  const Vec3 vantage = {0, 6, -10};
  Transform facing = transform_rotated(entity->root.at, (Vec3){0, builder->game->fly.yaw, 0});
  builder->game->fly.at = transform_point(&facing, vantage);
  builder_face(builder, entity->root.at);
  builder_select_only(builder, entity->uid);
}

static void list_warnings(Menu *menu, Ui *ui) {
  Reviewer *reviewer = &ui->builder->reviewer;
  menu_title(menu, "Warnings");
  menu_text(menu, reviewer->findings.count ? "Choose one to go to it." : "There are none.");
  if (menu_entry(menu, "Search for shortcuts",
                 reviewer->is_searching   ? "searching…"
                 : reviewer->has_searched ? "done; any that it found are below"
                                          : ""))
    reviewer_search(reviewer);
  menu_help(menu, "Tries to get past each section with no rope move at all. It may miss one.");
  for (int i = 0; i < reviewer->findings.count; i++) {
    const Finding *finding = &reviewer->findings.at[i];
    const Entity *entity = level_find_uid(ui->game->replica->level, finding->uid);
    if (menu_button(menu, finding->text) && entity) {
      go_to(ui->builder, entity);
      menu_close(menu);
    }
    menu_help(menu, finding->text);
  }
  menu_back(menu, "Back");
}

Screen *warnings_menu(void) {
  return menu_create(list_warnings, (MenuStyle){0}, NULL, 0);
}
