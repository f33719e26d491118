// Browsing a server's levels, and publishing one's own.
#include <string.h>

#include "client/game/game.h"
#include "client/screens/clock_text.h"
#include "client/screens/level_summaries.h"
#include "client/screens/menus.h"
#include "common/content/content_files.h"
#include "common/content/saving.h"

typedef struct LevelSearch {
  bool has_asked;
  char words[NAME_SIZE];
} LevelSearch;

static bool matches(const LevelSummary *level, const char *words) {
  return text_holds(level->key, words) || text_holds(level->name, words) ||
         text_holds(level->author, words);
}

static void describe_level(const LevelSummary *level, char *text, size_t size) {
  char earlier[BEST_TIME_SIZE];
  format_earlier_clock(earlier, sizeof earlier, level->earlier_best_ticks);
  text[0] = '\0';
  if (level->author[0])
    text_format(text, size, "By %s. ", level->is_own ? "you" : level->author);
  if (level->awaits_approval || level->is_hidden)
    text_append(text, size, level->is_hidden ? "Hidden. " : "Awaits approval. ");
  if (level->seats > level->min_players)
    text_format(text + strlen(text), size - strlen(text), "For %d to %d. ", level->min_players,
                level->seats);
  else if (level->seats)
    text_format(text + strlen(text), size - strlen(text), "For %d. ", level->seats);
  if (level->best_ticks)
    text_format(text + strlen(text), size - strlen(text), "Best time by %s. ", level->best_players);
  if (level->best_ticks && level->earlier_best_ticks)
    text_format(text + strlen(text), size - strlen(text), "Before that: %s.", earlier);
}

static void list_levels(Menu *menu, Ui *ui) {
  LevelSearch *search = menu_state(menu);
  const Replica *replica = ui->game->replica;
  const LevelList *levels = replica->level_list;
  if (!search->has_asked)
    game_request(ui->game, &(Request){.type = REQUEST_LEVELS});
  search->has_asked = ui->game->posing = true;
  menu_show_answer(menu, ui);
  menu_title(menu, "Levels");
  menu_text(menu, "With each one's best time. Runs with assists or edits do not count.");
  menu_chat(menu, "Type to search by name or author", search->words, sizeof search->words);

  int shown = 0;
  for (int i = 0; levels && i < levels->count; i++) {
    const LevelSummary *level = &levels->at[i];
    if (!matches(level, search->words))
      continue;
    char title[LEVEL_TITLE_SIZE];
    char time[BEST_TIME_SIZE];
    char help[MENU_TEXT_SIZE];
    summary_describe_title(levels, level->key, level->name, title);
    summary_describe_best(level, time);
    describe_level(level, help, sizeof help);
    if (menu_entry(menu, title, level->awaits_approval ? "awaits approval" : time))
      ui_command(ui, COMMAND_LEVEL_PAGE, level->key);
    menu_help(menu, help);
    shown++;
  }
  if (levels && shown == 0)
    menu_note(menu, "No level matches", "");
  if (replica->about.takes_levels)
    menu_command(menu, ui, "Publish a level of mine", COMMAND_PUBLISH);
  menu_back(menu, "Back");
}

Screen *levels_menu(void) {
  return menu_create(list_levels, (MenuStyle){0}, NULL, sizeof(LevelSearch));
}

typedef struct LevelPage {
  char key[NAME_SIZE];
  bool is_deleting; // It has been pressed once.
} LevelPage;

static void ask_about(const Ui *ui, const LevelPage *page, ServerRequestType type) {
  ServerRequest request = {.type = (int32_t)type};
  text_copy(request.level, sizeof request.level, page->key);
  game_ask_server(ui->game, &request);
}

static void list_playing(Menu *menu, Ui *ui, const LevelPage *page) {
  const Replica *replica = ui->game->replica;
  if (!replica_owns_room(replica) || !replica->welcome.waiting) {
    menu_note(menu, "The room's owner chooses levels, in the lobby", "");
  } else if (menu_button(menu, "Play it")) {
    Request request = {.type = REQUEST_LEVEL};
    text_copy(request.text, sizeof request.text, page->key);
    game_request(ui->game, &request);
    ui_command(ui, COMMAND_BACK_TO_LOBBY, "");
  }
}

static void list_level_page(Menu *menu, Ui *ui) {
  LevelPage *page = menu_state(menu);
  const Replica *replica = ui->game->replica;
  LevelSummary level = summary_find(replica, page->key);
  if (!level.key[0]) { // It has been deleted, and the list of levels will say so.
    notice_log_unclaim_answer(&ui->game->notices);
    menu_close(menu);
    return;
  }
  char about[MENU_TEXT_SIZE];
  describe_level(&level, about, sizeof about);
  ui->game->posing = true;
  menu_show_answer(menu, ui);
  menu_title(menu, level.name[0] ? level.name : level.key);
  menu_text(menu, "%s", about);
  list_playing(menu, ui, page);
  if (replica->about.keeps_boards && menu_button(menu, "See its board"))
    ui_command(ui, COMMAND_BOARD, page->key);

  bool is_moderator = replica->about.is_moderator;
  if (is_moderator && level.awaits_approval && menu_button(menu, "Approve it"))
    ask_about(ui, page, ASK_APPROVE_LEVEL);
  if (is_moderator && menu_button(menu, level.is_hidden ? "Show it" : "Hide it"))
    ask_about(ui, page, level.is_hidden ? ASK_SHOW_LEVEL : ASK_HIDE_LEVEL);
  if ((level.is_own || (is_moderator && level.author[0])) &&
      menu_button(menu,
                  page->is_deleting ? "Press again to delete it" : "Delete it from the server")) {
    if (page->is_deleting)
      ask_about(ui, page, ASK_DELETE_LEVEL);
    page->is_deleting = !page->is_deleting;
  }
  menu_back(menu, "Back");
}

Screen *level_page_menu(const char *key) {
  LevelPage page = {0};
  text_copy(page.key, sizeof page.key, key);
  return menu_create(list_level_page, (MenuStyle){0}, &page, sizeof page);
}

static void list_own_level(Menu *menu, Ui *ui, const char *name) {
  char folder[PATH_SIZE];
  char path[PATH_SIZE];
  bool is_published = summary_find(ui->game->replica, name).is_own;
  bool is_chosen = menu_entry(menu, name, is_published ? "update" : "publish");
  menu_help(menu, is_published
                      ? "Replaces the version on the server. A changed level starts a new board."
                      : "Only you will be able to update it.");
  if (!is_chosen)
    return;
  user_path(folder, USER_DATA, "levels");
  if (content_find(folder, YAML_ENDINGS, name, path))
    game_publish(ui->game, path);
  else
    game_tell(ui->game, "Its file has gone.");
}

static void list_publishing(Menu *menu, Ui *ui) {
  const FileNames *names = menu_state(menu);
  const Uploader *uploader = &ui->game->session->uploader;
  bool has_level = false;
  for (int i = 0; i < names->count; i++)
    has_level |= strcmp(names->at[i], AUTOSAVE_LEVEL) != 0;

  ui->game->posing = true;
  menu_show_answer(menu, ui);
  menu_title(menu, "Publish");
  if (ui->game->publisher)
    menu_text(menu, "Converting its models…");
  else if (uploader->is_busy)
    menu_text(menu, "Sending %s: %.0f%%", uploader->name, 100 * uploader_fraction(uploader));
  else
    menu_text(menu, has_level
                        ? "A level goes with its dialogue, and the models of yours that it uses."
                        : "You have no saved levels. Make one under Build, on the title screen.");
  for (int i = 0; i < names->count; i++)
    if (strcmp(names->at[i], AUTOSAVE_LEVEL) != 0)
      list_own_level(menu, ui, names->at[i]);
  menu_back(menu, "Back");
}

Screen *publish_menu(void) {
  char folder[PATH_SIZE];
  FileNames names = {0};
  user_path(folder, USER_DATA, "levels");
  content_list(folder, YAML_ENDINGS, &names, (Warnings){0});
  return menu_create(list_publishing, (MenuStyle){0}, &names, sizeof names);
}
