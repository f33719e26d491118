// The line at the top of the screen: why the game is waiting, what is being asked, or news.
#include <limits.h>

#include "client/kinds/client_kind.h"
#include "client/screens/clock_text.h"
#include "client/screens/hud.h"
#include "common/base/text.h"

enum { LONG_DOWNLOAD_BYTES = 32 * 1024, TANGLED_WRAPS = 6 };

static const double NEWS_SECONDS = 2;

static void describe_partner(const Game *game, int seat, char *text, size_t size) {
  static const char *const wishes[] = {[REQUEST_RESTORE] = "go back to the checkpoint",
                                       [REQUEST_AGAIN] = "start again",
                                       [REQUEST_NEXT_LEVEL] = "play the next level",
                                       [REQUEST_LOBBY] = "go back to the lobby",
                                       [REQUEST_PAUSE] = "pause"};
  const Replica *replica = game->replica;
  const SeatInfo *info = &replica->seats[seat];
  int64_t age_us =
      game->session ? game->session->connection.now_us - replica->seat_heard_us[seat] : 0;
  int seconds = (int)real_max(info->seconds_kept - (double)age_us / MICROSECONDS, 0);
  bool vote = info->vote < COUNT_OF(wishes) && wishes[info->vote];
  char agree[64];
  key_hints_fill_in(agree, sizeof agree, "{checkpoint}", &game->players);
  if (vote && replica_plays(replica, seat))
    text_format(text, size, "You asked to %s. Waiting for the others to agree.",
                wishes[info->vote]);
  else if (replica_plays(replica, seat))
    return;
  else if (info->status == SEAT_EMPTY && !game->playback)
    text_format(text, size, "Waiting for a partner. The room code is %s.", replica->welcome.room);
  else if (info->status == SEAT_SILENT)
    text_format(text, size, "%s's game has stopped answering. Waiting for it.", info->name);
  else if (info->status == SEAT_DROPPED && game->playback)
    text_format(text, size, "%s lost their connection.", info->name);
  else if (info->status == SEAT_DROPPED)
    text_format(text, size, "%s lost their connection. Their seat is kept for %d:%02d.", info->name,
                seconds / 60, seconds % 60);
  else if (vote && replica->welcome.seats)
    text_format(text, size, "%s wants to %s. %s agrees.", info->name, wishes[info->vote], agree);
}

static void describe_pause(const Game *game, char *text, size_t size) {
  int seconds = game->replica->pause_seconds;
  char key[64] = "";
  if (game->replica->welcome.seats)
    key_hints_fill_in(key, sizeof key, " {checkpoint} goes on.", &game->players);
  text_format(text, size, "The team has paused, for at most %d:%02d.%s", seconds / 60, seconds % 60,
              key);
}

// How much of a level has arrived; or 0. A message that takes only a moment shows nothing.
static double download_fraction(const Game *game) {
  return game->session && game->session->connection.link->download_bytes >= LONG_DOWNLOAD_BYTES
             ? connection_download_fraction(&game->session->connection)
             : 0;
}

static void describe_split(const RunTracker *tracker, char *text, size_t size) {
  char time[32];
  format_clock(time, sizeof time, tracker->split_ticks);
  double behind = (double)(tracker->split_ticks - tracker->split_to_beat) * TICK_SECONDS;
  if (tracker->split_to_beat)
    text_format(text, size, "Checkpoint at %s, %.1f s %s your best", time, fabs(behind),
                behind > 0 ? "behind" : "ahead of");
  else
    text_format(text, size, "Checkpoint at %s", time);
}

// Such as a capstan that is not yet wound.
static bool wraps_a_mechanism(const Rope *rope, const Replica *replica) {
  const Terrain *terrain = &replica->level->terrain;
  for (const Knot *knot = rope->path.knots + 1; knot < rope->path.knots + rope->path.count - 1;
       knot++) {
    if (knot->solid == NO_SOLID || knot->solid >= terrain->count ||
        !(terrain->solids[knot->solid].shape.flags & SHAPE_WORKED))
      continue;
    const Entity *owner = &replica->level->entities[terrain->solids[knot->solid].owner];
    const ClientKind *kind = client_kind_of(owner);
    if (!kind->is_solved || !kind->is_solved(world_state(&replica->world, owner)))
      return true;
  }
  return false;
}

static void advise_on_ropes(const Game *game, char *text, size_t size) {
  const Replica *replica = game->replica;
  const Team *team = &game->view->render_state.team;
  for (int i = 0; i < team->count - 1 && replica->welcome.seats; i++) {
    const Rope *rope = &team->ropes[i];
    bool is_anchored =
        character_is_anchor(&team->characters[i]) || character_is_anchor(&team->characters[i + 1]);
    if (!wraps_a_mechanism(rope, replica)) {
      if (path_wraps(&rope->path) >= TANGLED_WRAPS && rope_is_taut(rope))
        key_hints_fill_in(text, size, "Tangled? Hold {untangle} to slip the rope free.",
                          &game->players);
    } else if (!is_anchored && rope_is_tight(rope)) {
      key_hints_fill_in(text, size, "One holds {brace}, and the other pulls.", &game->players);
    }
  }
}

// Of all that there is to say, it writes what matters most; or nothing.
static void describe_situation(const Ui *ui, char *text, size_t size) {
  const Game *game = ui->game;
  const Replica *replica = game->replica;

  // The connection, the room, and answers to the player.
  if (download_fraction(game) > 0)
    text_format(text, size, "Downloading the level: %d%%", (int)(100 * download_fraction(game)));
  else if (game->session && game->session->connection.status == SESSION_RECONNECTING)
    text_copy(text, size, "The connection is lost. Trying to get back in…");
  else if (!game_is_visible(game))
    text_format(text, size, "Joining %s…", game->config.server);
  else if (game->playback && playback_is_at_end(game->playback) &&
           game->playback->replay->contents.cut_short)
    text_copy(text, size, "This replay was cut short here.");
  else if (replica->welcome.benched)
    text_copy(text, size, "The others went on without you. Press any key to take a free seat.");
  else if (replica->pause_seconds > 0)
    describe_pause(game, text, size);
  else if (game_answer(game))
    text_copy(text, size, game_answer(game));
  else if (ui->loading_model)
    text_format(text, size, "Loading the model %s…", ui->loading_model);

  // The other players.
  for (int seat = 0; !text[0] && seat < replica->team.count; seat++)
    describe_partner(game, seat, text, size);
  if (text[0])
    return;

  // The run. Each of these replaces the one before.
  advise_on_ropes(game, text, size);
  if (game->view->burn_seconds > 0 && game->view->seconds < game->view->burn_seconds + NEWS_SECONDS)
    text_copy(text, size, "The rope burnt through!");
  if (game->checkpoint_seconds > 0 && game->view->seconds < game->checkpoint_seconds + NEWS_SECONDS)
    describe_split(&game->tracker, text, size);
}

void hud_draw_banner(const Ui *ui) {
  char text[ANSWER_TEXT_SIZE] = "";
  describe_situation(ui, text, sizeof text);
  if (!text[0])
    return;
  double middle = canvas_width(ui->canvas) / 2;
  TextStyle style = {
      .size = 19, .rgba = INK, .align = ALIGN_CENTRE, .width = real_max(2 * middle - 540, 300)};
  double width = real_min(canvas_measure(ui->canvas, style.size, text), style.width) + 40;
  int lines = canvas_paragraph(ui->canvas, 0, 0, style, text, 0);
  canvas_rect(ui->canvas,
              (Rect){middle - width / 2, HUD_MARGIN, width, 16 + lines * style.size * LINE_SPACING},
              20, PANEL);
  canvas_paragraph(ui->canvas, middle, HUD_MARGIN + 20, style, text, INT_MAX);

  if (download_fraction(ui->game) > 0) {
    Rect bar = {middle - 150, HUD_MARGIN + 56, 300, 10};
    canvas_rect(ui->canvas, bar, 5, PANEL);
    bar.width *= download_fraction(ui->game);
    canvas_rect(ui->canvas, bar, 5, ACCENT);
  }
}
