// Writing the conversation that an entity plays. It is sent as one edit, when the menu closes.
#include "client/editor/build_screens.h"
#include "client/editor/builder.h"
#include "client/screens/menus.h"
#include "common/level/level_equal.h"
#include "common/motion/species.h"

typedef struct Draft {
  int32_t uid;
  char conversation[NAME_SIZE];
  DialogueLine lines[EDIT_MAX_LINES];
  int count;
} Draft;

// A new line has the speaker of the one before the last, since people take turns.
static void add_line(Draft *draft, const Level *level) {
  DialogueLine line = {0};
  if (draft->count > 0) {
    line = draft->lines[draft->count > 1 ? draft->count - 2 : 0];
  } else if (level->dialogue.count > 0) {
    line = level->dialogue.lines[0];
  } else {
    text_copy(line.portrait, NAME_SIZE, species_names[level_species(level, 0)]);
    text_copy(line.speaker, sizeof line.speaker, "Pip");
  }
  line.text[0] = '\0';
  line.after = 0;
  line.audience = FOR_ANYONE;
  draft->lines[draft->count++] = line;
}

static bool begin(Draft *draft, const Level *level, const Entity *entity) {
  draft->uid = entity->uid;
  text_copy(draft->conversation, NAME_SIZE,
            field_of(kind_field_with(entity->kind, FIELD_SAYS), entity->params));
  for (int number = 1; !draft->conversation[0]; number++) {
    text_format(draft->conversation, NAME_SIZE, "talk-%d", number);
    if (dialogue_find(&level->dialogue, draft->conversation) >= 0)
      draft->conversation[0] = '\0';
  }
  Dialogue old = dialogue_copy(&level->dialogue, draft->conversation);
  for (; draft->count < old.count && draft->count < EDIT_MAX_LINES; draft->count++)
    draft->lines[draft->count] = old.lines[draft->count];
  bool fits = draft->count == old.count;
  dialogue_release(&old);
  if (draft->count == 0)
    add_line(draft, level);
  return fits;
}

// Lines with no words are left out.
static void send(Builder *builder, const Draft *draft, const Entity *entity) {
  Edit edit = {0};
  Error never;
  text_copy(edit.conversation, NAME_SIZE, draft->conversation);
  for (int i = 0; i < draft->count; i++) {
    if (text_is_blank(draft->lines[i].text))
      continue;
    DialogueLine *line = dialogue_add(&edit.lines, &never);
    *line = draft->lines[i];
    text_copy(line->conversation, NAME_SIZE, draft->conversation);
    if (text_is_blank(line->speaker))
      text_copy(line->speaker, sizeof line->speaker, "Someone");
  }
  Blueprint sayer = blueprint_of(entity);
  text_copy(field_in(kind_field_with(entity->kind, FIELD_SAYS), sayer.params), NAME_SIZE,
            edit.lines.count ? draft->conversation : "");
  edit_add(&edit, &sayer, &never);

  Dialogue old = dialogue_copy(&builder->game->replica->level->dialogue, draft->conversation);
  if (!dialogue_equal(&old, &edit.lines))
    builder_send(builder, &edit);
  dialogue_release(&old);
  edit_release(&edit);
}

static void list_line(Menu *menu, DialogueLine *line) {
  static const char *const FIELDS[][2] = {
      {"name", "    who says it"}, {"portrait", "    portrait"}, {"color", "    colour"}};
  menu_typing(menu, "What is said", line->text, sizeof line->text);
  menu_help(menu,
            "{jump}, or any other action, shows as the reader's key. Empty a line to remove it.");
  for (int i = 0; i < COUNT_OF(FIELDS); i++)
    menu_field(menu, FIELDS[i][1], fields_find_name(&dialogue_line_table, FIELDS[i][0]), line);
}

static void list(Menu *menu, Ui *ui) {
  Draft *draft = menu_state(menu);
  const Level *level = ui->game->replica->level;
  const Entity *entity = level_find_uid(level, draft->uid ? draft->uid : ui->builder->selected[0]);
  if (!entity || !kind_field_with(entity->kind, FIELD_SAYS) ||
      (!draft->uid && !begin(draft, level, entity))) {
    game_tell(ui->game, entity
                            ? "that conversation is too long for this menu; change it in its file"
                            : "it has been removed");
    menu_close(menu);
    return;
  }

  menu_title(menu, "Dialogue");
  menu_text(menu, "It plays once, when a player comes in.");
  for (int i = 0; i < draft->count; i++)
    list_line(menu, &draft->lines[i]);
  if (draft->count < EDIT_MAX_LINES && menu_button(menu, "Add a line"))
    add_line(draft, level);
  menu_back(menu, "Done");
  if (menu_is_closing(menu))
    send(ui->builder, draft, entity);
}

Screen *dialogue_menu(void) {
  return menu_create(list, (MenuStyle){0}, NULL, sizeof(Draft));
}
