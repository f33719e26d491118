// A level's best times on this server, and their replays.
#include <string.h>

#include "client/game/game.h"
#include "client/screens/clock_text.h"
#include "client/screens/level_summaries.h"
#include "client/screens/menus.h"
#include "common/os/dated_files.h"

typedef struct BoardPage {
  ServerRequest request; // Its number is the size of team, or 0 before it has been sent.
  bool awaits_replay;
  int replays_seen;
} BoardPage;

static void list_team_size(Menu *menu, Ui *ui, BoardPage *page, const LevelSummary *level) {
  int least = level->seats ? level->min_players : 1;
  int most = level->seats ? level->seats : SEATS_MAX;
  int size = page->request.number ? (int)page->request.number : ui->game->replica->team.count;
  char text[NAME_SIZE];
  text_format(text, sizeof text, "%d", size);
  if (least < most)
    size += menu_stepper(menu, "Team of", text);
  size = (int)real_clamp(size, least, most);
  if (size == page->request.number)
    return;
  page->request.number = size;
  game_ask_server(ui->game, &page->request);
}

static void list_line(Menu *menu, Ui *ui, BoardPage *page, int place, const BoardLine *line) {
  char label[TEAM_NAMES_SIZE];
  char time[BEST_TIME_SIZE];
  char date[NAME_SIZE];
  char help[CHAT_SIZE];
  text_format(label, sizeof label, "%d. %s", place, line->players);
  format_clock(time, sizeof time, line->ticks);
  format_date(date, sizeof date, line->unix_seconds);
  text_format(help, sizeof help, "Set on %s. Choose it to get its replay.", date);
  if (menu_entry(menu, label, time)) {
    game_ask_server(ui->game, &(ServerRequest){.type = ASK_REPLAY, .number = line->id});
    game_tell(ui->game, "Fetching the replay…");
    page->awaits_replay = true;
    page->replays_seen = ui->game->session->answers.replays_seen;
  }
  menu_help(menu, help);
}

static void list_board(Menu *menu, Ui *ui) {
  BoardPage *page = menu_state(menu);
  const ServerAnswers *answers = &ui->game->session->answers;
  LevelSummary level = summary_find(ui->game->replica, page->request.level);
  if (page->awaits_replay && answers->replays_seen != page->replays_seen) {
    ui_command(ui, COMMAND_KEEP_BOARD_REPLAY, page->request.level);
    page->awaits_replay = false;
  }

  ui->game->posing = true;
  menu_show_answer(menu, ui);
  menu_title(menu, "Board");
  menu_text(menu, "%s. Each team's best run, checked by the server.",
            level.name[0] ? level.name : page->request.level);
  list_team_size(menu, ui, page, &level);
  const Board *board = answers->board;
  bool has_come = board && strcmp(board->level, page->request.level) == 0 &&
                  board->team_size == page->request.number;
  for (int i = 0; has_come && i < board->count; i++)
    list_line(menu, ui, page, i + 1, &board->at[i]);
  if (has_come && board->count == 0)
    menu_note(menu, "No times yet", "");
  menu_back(menu, "Back");
}

Screen *board_menu(const char *key) {
  BoardPage page = {.request.type = ASK_BOARD};
  text_copy(page.request.level, sizeof page.request.level, key);
  return menu_create(list_board, (MenuStyle){0}, &page, sizeof page);
}

static void list_watch_offer(Menu *menu, Ui *ui) {
  ui->game->posing = true;
  menu_title(menu, "Watch it?");
  menu_text(menu, "It is kept under Replays, on the title screen.");
  if (menu_button(menu, "Leave this room and watch it"))
    ui_command(ui, COMMAND_WATCH_REPLAY, menu_state(menu));
  menu_back(menu, "Later");
}

Screen *watch_offer_menu(const char *replay_name) {
  return menu_create(list_watch_offer, (MenuStyle){0}, replay_name, strlen(replay_name) + 1);
}
