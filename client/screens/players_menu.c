// The other players: muting and removing those in the room, and a moderator's view of the whole
// server.
#include <string.h>

#include "client/game/game.h"
#include "client/screens/menus.h"
#include "common/os/clock.h"

static void describe_id(const char *player_id, bool is_moderator, char *text, size_t size) {
  text_format(text, size, "%s%s%s.", is_moderator ? "A moderator. " : "",
              player_id[0] ? "Their id is " : "A guest, with no id", player_id);
}

static void list_removal(Menu *menu, Ui *ui, const SeatInfo *player) {
  bool is_owner = replica_owns_room(ui->game->replica);
  if (menu_button(menu, is_owner ? "    Remove from the room" : "    Vote to remove")) {
    Request request = {.type = is_owner ? REQUEST_KICK : REQUEST_VOTE_KICK, .value = player->seat};
    // The name is sent too, in case the seats change meanwhile.
    text_copy(request.text, sizeof request.text, player->name);
    game_request(ui->game, &request);
  }
  menu_help(menu, is_owner ? "They cannot come back to this room."
                           : "In a public room. It takes most of the others, and at least two.");
}

static void list_player(Menu *menu, Ui *ui, const SeatInfo *player) {
  const Replica *replica = ui->game->replica;
  bool is_muted = mutes_has(ui->mutes, player);
  Error error;
  if (menu_stepper(menu, player->name, is_muted ? "muted" : "heard")) {
    mutes_set(ui->mutes, player, !is_muted);
    if (!mutes_save(ui->mutes, &error))
      game_tell(ui->game, error.text);
  }
  char help[CHAT_SIZE];
  describe_id(player->player_id, player->moderator, help, sizeof help);
  text_append(help, sizeof help, " Muting hides their chat, pings and countdowns.");
  menu_help(menu, help);
  if (replica->about.is_after_first_release && replica->welcome.seats && !player->moderator)
    list_removal(menu, ui, player);
}

static void list_players(Menu *menu, Ui *ui) {
  const Replica *replica = ui->game->replica;
  menu_show_answer(menu, ui);
  menu_title(menu, "Players");
  int others = 0;
  for (int seat = 0; seat < replica->level->seat_count; seat++) {
    const SeatInfo *player = &replica->seats[seat];
    // One machine may play several seats.
    bool is_repeat = seat > 0 && strcmp(player->name, player[-1].name) == 0;
    if (player->status == SEAT_EMPTY || replica_plays(replica, seat) || is_repeat)
      continue;
    list_player(menu, ui, player);
    others++;
  }
  if (others == 0)
    menu_text(menu, "Nobody else is in this room.");
  if (replica->about.is_moderator)
    menu_command(menu, ui, "Moderate the server", COMMAND_MODERATE);
  menu_back(menu, "Back");
}

Screen *players_menu(void) {
  return menu_create(list_players, (MenuStyle){0}, NULL, 0);
}

enum { REFRESH_US = 2 * MICROSECONDS };

typedef struct Moderation {
  ServerRequest search, announcement;
  int64_t next_refresh_us;
  PlayerLine target; // Its number is 0 while the list is shown.
  ServerRequest removal;
  int length; // Of a ban, as an index.
} Moderation;

static void list_target(Menu *menu, Ui *ui, Moderation *state) {
  static const struct {
    const char *name;
    int32_t seconds;
  } LENGTHS[] = {{"an hour", HOUR_SECONDS},
                 {"a day", DAY_SECONDS},
                 {"a week", 7 * DAY_SECONDS},
                 {"for ever", 0}};

  char about[CHAT_SIZE];
  describe_id(state->target.player_id, state->target.is_moderator, about, sizeof about);
  menu_title(menu, state->target.name);
  menu_text(menu, "%s", about);
  menu_typing(menu, "A reason, which they will see", state->removal.text,
              sizeof state->removal.text);
  bool kicks = menu_button(menu, "Kick");
  menu_help(menu, "They can come back at once.");
  state->length = (state->length + menu_stepper(menu, "A ban lasts", LENGTHS[state->length].name) +
                   COUNT_OF(LENGTHS)) %
                  COUNT_OF(LENGTHS);
  bool bans = menu_button(menu, "Ban");
  menu_help(menu, "Both their id and their address. The host can lift it.");
  bool is_done = menu_button(menu, "Back") || kicks || bans;

  if (kicks || bans) {
    state->removal.type = kicks ? ASK_KICK : ASK_BAN;
    state->removal.number = state->target.number;
    state->removal.seconds = LENGTHS[state->length].seconds;
    game_ask_server(ui->game, &state->removal);
  }
  if (is_done) {
    *state = (Moderation){.search = state->search};
    menu_choose_first(menu);
  }
}

static void list_everyone(Menu *menu, Ui *ui, Moderation *state) {
  if (ui->now_us >= state->next_refresh_us) {
    game_ask_server(ui->game, &state->search);
    state->next_refresh_us = ui->now_us + REFRESH_US;
  }
  menu_title(menu, "Moderate");
  menu_typing(menu, "Search by name", state->search.text, PLAYER_NAME_SIZE);
  if (menu_typing(menu, "Tell everyone, then Enter", state->announcement.text, CHAT_SIZE) &&
      state->announcement.text[0]) {
    state->announcement.type = ASK_SAY;
    game_ask_server(ui->game, &state->announcement);
    state->announcement.text[0] = '\0';
  }

  const PlayerList *players = ui->game->session->answers.players;
  for (int i = 0; players && i < players->count; i++)
    if (text_holds(players->at[i].name, state->search.text) &&
        menu_entry(menu, players->at[i].name, players->at[i].level)) {
      state->target = players->at[i];
      menu_choose_first(menu);
    }
  menu_back(menu, "Back");
}

static void list_moderation(Menu *menu, Ui *ui) {
  Moderation *state = menu_state(menu);
  if (!ui->game->replica->about.is_moderator)
    menu_close(menu);
  menu_show_answer(menu, ui);
  if (state->target.number)
    list_target(menu, ui, state);
  else
    list_everyone(menu, ui, state);
}

Screen *moderation_menu(void) {
  return menu_create(list_moderation, (MenuStyle){0}, &(Moderation){.search.type = ASK_PLAYERS},
                     sizeof(Moderation));
}
