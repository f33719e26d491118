// The menus of a run: the pause and the finish.
#include "client/game/game.h"
#include "client/screens/clock_text.h"
#include "client/screens/menus.h"

static void list_request(Menu *menu, Ui *ui, const char *label, RequestType type) {
  if (!ui->game->replica->welcome.seats || !menu_button(menu, label))
    return;
  game_request(ui->game, &(Request){.type = (int32_t)type});
  menu_close(menu);
}

static void list_next_level(Menu *menu, Ui *ui) {
  const Replica *replica = ui->game->replica;
  if (replica_has_team(replica) && replica->progress.finish_tick &&
      (replica->level->info.next[0] || replica->about.rotates))
    list_request(menu, ui, "Next level", REQUEST_NEXT_LEVEL);
}

static void list_saving(Menu *menu, Ui *ui) {
  if (ui->game->playback)
    return;
  menu_command(menu, ui, "Save the replay", COMMAND_SAVE_REPLAY);
  const Answer *answer = menu_claim_answer(menu, ui);
  menu_help(menu, answer ? answer->text : "Keeps this run, to watch or to share.");
}

static void list_pause(Menu *menu, Ui *ui) {
  menu_title(menu, ui->invite[0] ? "Menu" : "Paused");
  bool is_paused = ui->game->replica->pause_seconds > 0;
  if (ui->invite[0])
    menu_text(menu, is_paused ? "The team has paused."
                              : "The game goes on, unless everyone agrees to pause.");
  menu_back(menu, "Resume");
  if (ui->invite[0])
    list_request(menu, ui, is_paused ? "End the pause" : "Ask everyone to pause",
                 is_paused ? REQUEST_UNPAUSE : REQUEST_PAUSE);
  menu_invite(menu, ui);
  list_next_level(menu, ui);
  list_request(menu, ui, "Back to the checkpoint", REQUEST_RESTORE);
  list_request(menu, ui, "Start the level again", REQUEST_AGAIN);
  list_request(menu, ui, "Change level or characters", REQUEST_LOBBY);
  list_saving(menu, ui);
  menu_command(menu, ui, "What was said", COMMAND_STORY);
  if (ui->invite[0])
    menu_command(menu, ui, "Players", COMMAND_PLAYERS);
  menu_bot_partner(menu, ui);
  menu_command(menu, ui, "Assists", COMMAND_ASSISTS);
  menu_command(menu, ui, "Settings", COMMAND_SETTINGS);
  menu_command(menu, ui, "Leave", COMMAND_LEAVE);
}

Screen *pause_menu(void) {
  return menu_create(list_pause, (MenuStyle){.pauses = true}, NULL, 0);
}

static void list_result(Menu *menu, const Game *game) {
  const Level *level = game->replica->level;
  const Progress *progress = &game->replica->progress;
  char text[64];
  Medal medal = medal_for(&level->info, progress->finish_tick - progress->start_tick);
  const double next_medal[] = {level->info.bronze, level->info.silver, level->info.gold, 0};
  if (medal && game->tracker.is_ranked)
    menu_note(menu, "Medal", medal_name(medal));
  if (next_medal[medal] > 0) {
    char label[32];
    text_format(label, sizeof label, "For %s", medal_name(medal + 1));
    format_clock(text, sizeof text, ticks_from_seconds(next_medal[medal]));
    menu_note(menu, label, text);
  }
  if (game->tracker.best.best_ticks) {
    format_clock(text, sizeof text, game->tracker.best.best_ticks);
    menu_note(menu, game->tracker.is_new_best ? "Your old best" : "Your best", text);
  }
  if (level->crumb_count > 0) {
    text_format(text, sizeof text, "%d of %d", progress->crumbs, level->crumb_count);
    menu_note(menu, "Crumbs", text);
  }
}

static void list_finish(Menu *menu, Ui *ui) {
  const Replica *replica = ui->game->replica;
  const Progress *progress = &replica->progress;
  if (!progress->finish_tick)
    menu_close(menu);
  char clock[32];
  format_clock(clock, sizeof clock, progress->finish_tick - progress->start_tick);
  ui->game->posing = true;
  menu_title(menu, ui->game->tracker.is_new_best && ui->game->tracker.best.best_ticks ? "New best!"
                                                                                      : "Made it!");
  menu_text(menu, "%s in %s, with %d death%s and %d launch%s%s.",
            replica->level->info.name[0] ? replica->level->info.name : "Finished", clock,
            progress->deaths, progress->deaths == 1 ? "" : "s", progress->launches,
            progress->launches == 1 ? "" : "es", progress->assisted ? ", assisted" : "");
  list_next_level(menu, ui);
  list_request(menu, ui, "Play it again", REQUEST_AGAIN);
  list_request(menu, ui, "Choose another level", REQUEST_LOBBY);
  list_saving(menu, ui);
  if (replica->about.keeps_boards && menu_button(menu, "See the board"))
    ui_command(ui, COMMAND_BOARD, replica->level->key);
  menu_command(menu, ui, "Leave", COMMAND_LEAVE);
  if (ui->game->rank.text[0] && ui->game->rank_run == replica->welcome.run)
    menu_note(menu, ui->game->rank.text, "");
  list_result(menu, ui->game);
}

Screen *finish_menu(void) {
  return menu_create(list_finish, (MenuStyle){0}, NULL, 0);
}
