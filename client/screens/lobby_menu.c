// Before a run: the level, who plays what, and who is ready. It only asks; the server decides.
#include <string.h>

#include "client/game/game.h"
#include "client/game/settings.h"
#include "client/screens/level_summaries.h"
#include "client/screens/lobby_panel.h"
#include "client/screens/menus.h"
#include "common/base/text.h"

static void ask(const Ui *ui, RequestType type, int seat, int32_t value) {
  game_request(ui->game, &(Request){.type = (int32_t)type, .seat = seat, .value = value});
}

static void list_best_time(Menu *menu, Ui *ui) {
  const Replica *replica = ui->game->replica;
  LevelSummary summary = summary_find(replica, replica->level->key);
  char time[BEST_TIME_SIZE];
  summary_describe_best(&summary, time);
  if (menu_entry(menu, "Best time", time))
    ui_command(ui, replica->about.keeps_boards ? COMMAND_BOARD : COMMAND_LEVELS,
               replica->level->key);
  menu_help(menu, replica->about.keeps_boards ? "This level's board, with a replay of each run."
                                              : "Shows every level's, and who set them.");
}

static void list_resume(Menu *menu, Ui *ui) {
  const Replica *replica = ui->game->replica;
  if (!summary_find(replica, replica->level->key).can_resume || !replica_owns_room(replica)) {
    menu_note(menu, "No checkpoint to continue from", "");
    return;
  }
  if (menu_button(menu, "Continue from the checkpoint")) {
    ask(ui, REQUEST_RESUME, 0, 0);
    ask(ui, REQUEST_READY, 0, true);
  }
  menu_help(menu, "Where you last left this level.");
}

static void list_level(Menu *menu, Ui *ui) {
  const Replica *replica = ui->game->replica;
  const Level *level = replica->level;
  const LevelList *levels = replica->level_list;
  char title[LEVEL_TITLE_SIZE];
  summary_describe_title(levels, level->key, level->info.name, title);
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

// Where this machine plays the whole of a fixed cast, the players exchange characters instead.
static void choose_character(Ui *ui, int seat, int steps) {
  const Replica *replica = ui->game->replica;
  InputHub *hub = ui->hub;
  if (hub->place_count == replica->team.count && !seat_takes_any(&replica->level->seats[seat]))
    hub_swap(hub, steps);
  else
    ask(ui, REQUEST_CHARACTER, seat, next_species(replica, seat, steps));
}

static void list_player(Menu *menu, Ui *ui, int player) {
  int place = hub_place_of_player(ui->hub, player);
  int seat = local_players_seat_at(&ui->game->players, place);
  const Costume *costume = costume_of(&ui->game->replica->team.characters[seat]);
  char label[32] = "You";
  if (ui->hub->place_count > 1)
    text_format(label, sizeof label, "Player %d", player + 1);
  int steps = menu_stepper(menu, label, costume->name);
  menu_help(menu, costume->about);
  if (steps)
    choose_character(ui, seat, steps);
}

static void list_players_here(Menu *menu, Ui *ui) {
  const Level *level = ui->game->replica->level;
  int least = ui->invite[0] ? 1 : level_min_players(level);
  int here = ui->hub->place_count;
  char text[16];
  text_format(text, sizeof text, "%d", here);
  if (least >= level->seat_count) {
    menu_note(menu, "Characters here", text);
    return;
  }
  int steps = menu_stepper(menu, "Characters here", text);
  menu_help(menu, "How many are played on this machine.");
  if (steps && here + steps >= least)
    ask(ui, REQUEST_SEATS, 0, here + steps);
}

typedef struct Lobby {
  bool has_asked_for_levels;
  Request chat; // The line that is being typed.
} Lobby;

static void list_chat(Menu *menu, Ui *ui, Request *line) {
  if (!menu_chat(menu, "Type to chat, then Enter", line->text, sizeof line->text))
    return;
  line->type = REQUEST_CHAT;
  if (!text_is_blank(line->text))
    game_request(ui->game, line);
  *line = (Request){0};
}

// Rows come and go only below the row that causes it, so none moves from under the pointer.
static void list_lobby(Menu *menu, Ui *ui) {
  const Replica *replica = ui->game->replica;
  Lobby *lobby = menu_state(menu);
  if (!replica->welcome.waiting)
    menu_close(menu);
  if (!lobby->has_asked_for_levels)
    ask(ui, REQUEST_LEVELS, 0, 0);
  lobby->has_asked_for_levels = ui->game->posing = true;
  menu_show_answer(menu, ui);

  bool ready = replica->seats[replica_first_seat(replica)].ready;
  bool is_online = ui->invite[0];
  const About *about = &replica->about;
  menu_title(menu, is_online ? "Lobby" : "Play here");
  if (is_online)
    menu_text(menu, "%s%s%s", about->name, about->name[0] ? ". " : "",
              about->motd[0] ? about->motd : "The game starts when everyone is ready.");
  if (is_online ? menu_entry(menu, "Ready", ready ? "yes" : "not yet") : menu_button(menu, "Start"))
    ask(ui, REQUEST_READY, 0, !ready);
  if (is_online)
    list_chat(menu, ui, &lobby->chat);
  menu_invite(menu, ui);
  list_level(menu, ui);
  list_players_here(menu, ui);
  for (int player = 0; player < ui->hub->place_count; player++)
    list_player(menu, ui, player);
  menu_bot_partner(menu, ui);
  list_resume(menu, ui);
  list_best_time(menu, ui);
  if (is_online) {
    menu_command(menu, ui, "All levels", COMMAND_LEVELS);
    menu_help(menu, "Search this server's levels, or publish one of your own.");
    menu_command(menu, ui, "Players", COMMAND_PLAYERS);
    menu_help(menu, "Mute or remove someone.");
  }
  menu_command(menu, ui, "Assists", COMMAND_ASSISTS);
  menu_back(menu, "Warm up");
  menu_help(menu, "Run about while you wait. The pause key brings you back.");
  menu_command(menu, ui, "Leave", COMMAND_LEAVE);
}

Screen *lobby_menu(void) {
  return menu_create(list_lobby, (MenuStyle){.draw_beside = lobby_draw_panel}, NULL, sizeof(Lobby));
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
