// Before a run: the level, who plays what, and who is ready. It only asks; the server decides.
#include <string.h>

#include "client/platform/window.h"
#include "client/screens/hud.h"
#include "client/screens/menus.h"
#include "common/base/text.h"

void menu_invite(Menu *menu, Ui *ui) {
  if (!ui->invite[0])
    return;
  if (menu_entry(menu, "Copy the invite", ui->game->replica->welcome.room)) {
    clipboard_write(ui->invite);
    menu_show_message(menu, "Copied. Send it to your friends.");
  }
  menu_help(menu, ui->invite);
}

static void ask(const Ui *ui, RequestType type, int seat, int32_t value) {
  game_request(ui->game, &(Request){.type = (int32_t)type, .seat = seat, .value = value});
}

// That of the room's level; an empty one until the server has sent them.
static LevelSummary own_summary(const Replica *replica) {
  for (int i = 0; replica->level_list && i < replica->level_list->count; i++)
    if (strcmp(replica->level_list->at[i].key, replica->level->key) == 0)
      return replica->level_list->at[i];
  return (LevelSummary){0};
}

static void describe_best(const LevelSummary *summary, char *text, size_t size) {
  text_copy(text, size, "none yet");
  if (summary->best_ticks)
    format_clock(text, size, summary->best_ticks);
}

static void list_best_time(Menu *menu, Ui *ui) {
  LevelSummary summary = own_summary(ui->game->replica);
  char time[32];
  describe_best(&summary, time, sizeof time);
  if (menu_entry(menu, "Best time", time))
    ui_command(ui, COMMAND_BEST_TIMES, "");
  menu_help(menu, "Shows every level's, and who set them.");
}

static void list_best_times(Menu *menu, Ui *ui) {
  const LevelList *levels = ui->game->replica->level_list;
  ui->game->posing = true;
  menu_title(menu, "Best times");
  menu_text(menu, "Runs with assists or edits do not count.");
  for (int i = 0; levels && i < levels->count; i++) {
    char time[32];
    describe_best(&levels->at[i], time, sizeof time);
    menu_entry(menu, levels->at[i].name[0] ? levels->at[i].name : levels->at[i].key, time);
    menu_help(menu, levels->at[i].best_players);
  }
  menu_back(menu, "Back");
}

Screen *best_times_menu(void) {
  return menu_create(list_best_times, (MenuStyle){0}, NULL, 0);
}

static void list_resume(Menu *menu, Ui *ui) {
  const Replica *replica = ui->game->replica;
  if (!own_summary(replica).can_resume || !replica_owns_room(replica))
    return;
  if (menu_button(menu, "Continue from the checkpoint")) {
    ask(ui, REQUEST_RESUME, 0, 0);
    ask(ui, REQUEST_READY, 0, true);
  }
  menu_help(menu, "Where you last left this level.");
}

static void list_level(Menu *menu, Ui *ui) {
  const Replica *replica = ui->game->replica;
  const Level *level = replica->level;
  const char *title = level->info.name[0] ? level->info.name : level->key;
  const LevelList *levels = replica->level_list;
  if (!replica_owns_room(replica)) {
    menu_note(menu, "Level", title);
    return;
  }
  int steps = menu_stepper(menu, "Level", title);
  menu_help(menu, level->info.about);
  if (!steps || !levels || levels->count == 0)
    return;
  int at = 0;
  while (at < levels->count - 1 && strcmp(levels->at[at].key, level->key) != 0)
    at++;
  Request request = {.type = REQUEST_LEVEL};
  text_copy(request.text, sizeof request.text,
            levels->at[(at + steps + levels->count) % levels->count].key);
  game_request(ui->game, &request);
}

// The next character that way which this seat's player could have.
static int32_t next_species(const Replica *replica, int seat, int steps) {
  int32_t species = replica->team.characters[seat].species;
  for (int tries = 0; tries < SPECIES_COUNT; tries++) {
    species = (species + steps + SPECIES_COUNT) % SPECIES_COUNT;
    for (int other = 0; other < replica->team.count; other++)
      if (seat_takes_any(&replica->level->seats[seat]) ||
          replica->team.characters[other].species == species)
        return species;
  }
  return species;
}

static void list_seat(Menu *menu, Ui *ui, int seat) {
  const Replica *replica = ui->game->replica;
  const SeatInfo *info = &replica->seats[seat];
  const Character *character = &replica->team.characters[seat];
  char text[64];
  if (replica_plays(replica, seat)) {
    text_format(text, sizeof text, ui->hub->place_count > 1 ? "Player %d" : "You",
                local_players_place_of(&ui->game->players, seat) + 1);
    int steps = menu_stepper(menu, text, costume_of(character)->name);
    menu_help(menu, costume_of(character)->about);
    if (steps)
      ask(ui, REQUEST_CHARACTER, seat, next_species(replica, seat, steps));
  } else if (info->status == SEAT_EMPTY) {
    menu_note(menu, "Waiting for a player…", costume_of(character)->name);
  } else {
    text_format(text, sizeof text, "%s, %s", costume_of(character)->name,
                info->ready ? "ready" : "not ready");
    menu_note(menu, info->name, text);
  }
}

static void list_players_here(Menu *menu, Ui *ui) {
  const Level *level = ui->game->replica->level;
  int least = ui->invite[0] ? 1 : level_min_players(level);
  int here = ui->hub->place_count;
  char text[16];
  text_format(text, sizeof text, "%d", here);
  int steps = least < level->seat_count ? menu_stepper(menu, "Characters here", text) : 0;
  if (least < level->seat_count)
    menu_help(menu, "How many are played on this machine.");
  if (steps && here + steps >= least)
    ask(ui, REQUEST_SEATS, 0, here + steps);
}

static void list_lobby(Menu *menu, Ui *ui) {
  const Replica *replica = ui->game->replica;
  int *asked_for_levels = menu_state(menu);
  if (!replica->welcome.waiting)
    menu_close(menu);
  if (!(*asked_for_levels)++)
    ask(ui, REQUEST_LEVELS, 0, 0);
  ui->game->posing = true;
  if (game_answer(ui->game))
    menu_show_message(menu, game_answer(ui->game));

  bool ready = replica->seats[replica_first_seat(replica)].ready;
  menu_title(menu, ui->invite[0] ? "Lobby" : "Play here");
  if (ui->invite[0])
    menu_text(menu, "The game starts when everyone is ready.");
  if (menu_entry(menu, ui->invite[0] ? "Ready" : "Start",
                 !ui->invite[0] ? ""
                 : ready        ? "yes"
                                : "not yet"))
    ask(ui, REQUEST_READY, 0, !ready);
  menu_invite(menu, ui);
  list_level(menu, ui);
  for (int seat = 0; seat < replica->team.count; seat++)
    list_seat(menu, ui, seat);
  list_players_here(menu, ui);
  list_resume(menu, ui); // Below the level, so that no row moves while one is being chosen.
  list_best_time(menu, ui);
  menu_command(menu, ui, "Assists", COMMAND_ASSISTS);
  menu_back(menu, "Warm up");
  menu_help(menu, "Run about while you wait. The pause key brings you back.");
  menu_command(menu, ui, "Leave", COMMAND_TITLE);
}

Screen *lobby_menu(void) {
  return menu_create(list_lobby, (MenuStyle){0}, NULL, sizeof(int));
}

static void list_assist(Menu *menu, Ui *ui, const char *label, Assist assist) {
  const Replica *replica = ui->game->replica;
  const char *value = replica->progress.assists & (int32_t)assist ? "on" : "off";
  if (!replica_owns_room(replica))
    menu_note(menu, label, value);
  else if (menu_stepper(menu, label, value))
    ask(ui, REQUEST_ASSISTS, 0, replica->progress.assists ^ (int32_t)assist);
}

static void list_assists(Menu *menu, Ui *ui) {
  menu_title(menu, "Assists");
  menu_text(menu, "They are for the whole room, and its owner sets them.");
  list_assist(menu, ui, "Slower traps", ASSIST_SLOW_TRAPS);
  menu_help(menu, "Blades and wipe-outs move at half speed.");
  list_assist(menu, ui, "No damage", ASSIST_NO_DAMAGE);
  menu_help(menu, "Blades only push. Lava and falls still send you back.");
  menu_back(menu, "Back");
}

Screen *assists_menu(void) {
  return menu_create(list_assists, (MenuStyle){0}, NULL, 0);
}
