#include <inttypes.h>
#include <limits.h>

#include "client/screens/hud.h"
#include "common/base/text.h"

enum { LONG_DOWNLOAD_BYTES = 32 * 1024 };

static const double MARGIN = 20;
static const double CHAT_SECONDS = 14;
static const double NEWS_SECONDS = 2;

void format_clock(char *text, size_t size, int64_t ticks) {
  int64_t tenths = (ticks > 0 ? ticks : 0) * 10 / TICKS_PER_SECOND;
  text_format(text, size, "%" PRId64 ":%02d.%d", tenths / 600, (int)(tenths / 10 % 60),
              (int)(tenths % 10));
}

void hud_seat_name(const Game *game, int seat, char *name, size_t size) {
  const Replica *replica = game->replica;
  bool remote = !replica_plays(replica, seat) && replica->seats[seat].name[0];
  for (int other = 0; other < game_team(game)->count; other++) // One who plays several.
    remote &= other == seat || replica_plays(replica, other) ||
              strcmp(replica->seats[other].name, replica->seats[seat].name) != 0;
  text_copy(name, size,
            remote ? replica->seats[seat].name
                   : costume_of(&game_team(game)->characters[seat])->name);
}

static const char *doing(const Game *game, int seat) {
  static const char *const orders[ORDER_COUNT] = {
      [ORDER_WAIT] = "", [ORDER_FOLLOW] = "following", [ORDER_BRACE] = "bracing"};
  const Character *character = &game->view->render_state.team.characters[seat];
  if (game->replica->seats[seat].status == SEAT_EMPTY)
    return "empty seat";
  if (game->replica->seats[seat].idle && !replica_plays(game->replica, seat))
    return "idle";
  if (character->webbed)
    return "in a web";
  if (character_climbs(character))
    return "climbing";
  CompanionOrder order = game->players.companions[seat].order;
  if (order == ORDER_WAIT && !character->braced && local_players_bot_plays(&game->players, seat))
    return "bot";
  return character->braced ? "bracing" : orders[order];
}

static void draw_seat(const Ui *ui, int seat, double y) {
  const Game *game = ui->game;
  const Character *character = &game->view->render_state.team.characters[seat];
  uint32_t color = rgba_of(seat_rgb(seat), 1);
  char name[PLAYER_NAME_SIZE];
  hud_seat_name(game, seat, name, sizeof name);
  canvas_text(ui->canvas, MARGIN + 12, y + 11, (TextStyle){.size = 17, .rgba = color, .width = 112},
              name);
  canvas_text(ui->canvas, MARGIN + 198, y + 12,
              (TextStyle){.size = 13, .rgba = FAINT_INK, .align = ALIGN_RIGHT}, doing(game, seat));
  canvas_rect(ui->canvas, (Rect){MARGIN + 12, y + 25, 186, 7}, 4, 0xffffff28);
  canvas_rect(ui->canvas, (Rect){MARGIN + 12, y + 25, 1.86 * character->health, 7}, 4, color);
}

// Three bars that fill as the rope is pulled; the last is the launch.
static void draw_rope(const Ui *ui, const RopeState *rope, double y) {
  const Game *game = ui->game;
  double pulled =
      rope->stage - 1 +
      (double)rope->pull_ticks / ticks_from_seconds(game->replica->level->tuning.pull_time);
  if (rope->launch_tick > game->view->render_state.moment.tick)
    pulled = ROPE_STAGES;
  canvas_text(ui->canvas, MARGIN + 12, y + 8, (TextStyle){.size = 13, .rgba = FAINT_INK},
              "stretch");
  for (int stage = 0; stage < ROPE_STAGES; stage++) {
    Rect bar = {MARGIN + 70 + 44 * stage, y + 5, 40, 6};
    canvas_rect(ui->canvas, bar, 3, 0xffffff28);
    bar.width *= real_clamp(pulled - stage, 0, 1);
    canvas_rect(ui->canvas, bar, 3, rgba_of(rope_stage_rgb(stage + 1), 1));
  }
}

void hud_draw_team(const Ui *ui) {
  const Replica *replica = ui->game->replica;
  const RenderState *render_state = &ui->game->view->render_state;
  canvas_rect(ui->canvas, (Rect){MARGIN, MARGIN, 210, 58.0 * render_state->team.count - 4}, 12,
              0x1e1620a8);
  for (int seat = 0; seat < render_state->team.count; seat++) {
    draw_seat(ui, seat, MARGIN + 8 + 58 * seat);
    if (seat > 0)
      draw_rope(ui, &render_state->team.ropes[seat - 1].state, MARGIN - 11 + 58 * seat);
  }
  char clock[32];
  int64_t until =
      replica->progress.finish_tick ? replica->progress.finish_tick : render_state->moment.tick;
  format_clock(clock, sizeof clock, until - replica->progress.start_tick);
  if (!replica->welcome.waiting)
    canvas_text(ui->canvas, canvas_width(ui->canvas) - MARGIN - 72, MARGIN + 12,
                (TextStyle){.size = 21, .rgba = INK}, clock);

  char crumbs[48];
  text_format(crumbs, sizeof crumbs, "crumbs %d / %d", replica->progress.crumbs,
              replica->level->crumb_count);
  if (replica->level->crumb_count > 0)
    canvas_text(ui->canvas, canvas_width(ui->canvas) - MARGIN, MARGIN + 38,
                (TextStyle){.size = 16, .rgba = ACCENT, .align = ALIGN_RIGHT}, crumbs);
}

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

static bool wraps_something_to_work(const Rope *rope, const Terrain *terrain) {
  for (const Knot *knot = rope->path.knots + 1; knot < rope->path.knots + rope->path.count - 1;
       knot++)
    if (knot->solid != NO_SOLID && knot->solid < terrain->count &&
        terrain->solids[knot->solid].shape.flags & SHAPE_WORKED)
      return true;
  return false;
}

static void describe_situation(const Ui *ui, char *text, size_t size) {
  const Game *game = ui->game;
  const Replica *replica = game->replica;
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
  for (int seat = 0; !text[0] && seat < replica->team.count; seat++)
    describe_partner(game, seat, text, size);
  if (text[0])
    return;
  const Team *team = &game->view->render_state.team;
  for (int i = 0; i < team->count - 1 && replica->welcome.seats; i++) {
    const Rope *rope = &team->ropes[i];
    bool is_anchored =
        character_is_anchor(&team->characters[i]) || character_is_anchor(&team->characters[i + 1]);
    if (!wraps_something_to_work(rope, &replica->level->terrain)) {
      if (path_wraps(&rope->path) >= 6 && rope_is_taut(rope))
        key_hints_fill_in(text, size, "Tangled? Hold {untangle} to slip the rope free.",
                          &game->players);
    } else if (!is_anchored && rope_is_tight(rope)) {
      key_hints_fill_in(text, size, "One holds {brace}, and the other pulls.", &game->players);
    }
  }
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
              (Rect){middle - width / 2, MARGIN, width, 16 + lines * style.size * LINE_SPACING}, 20,
              PANEL);
  canvas_paragraph(ui->canvas, middle, MARGIN + 20, style, text, INT_MAX);

  if (download_fraction(ui->game) > 0) {
    Rect bar = {middle - 150, MARGIN + 56, 300, 10};
    canvas_rect(ui->canvas, bar, 5, PANEL);
    bar.width *= download_fraction(ui->game);
    canvas_rect(ui->canvas, bar, 5, ACCENT);
  }
}

void hud_draw_chat_in(const Ui *ui, Rect area, double seconds) {
  const Game *game = ui->game;
  double bottom = area.y + area.height;
  for (int i = CHAT_LINES - 1; i >= 0; i--) {
    const Notice *line = &game->notices.chat[i].notice;
    if (!line->text[0] || game->view->seconds > game->notices.chat[i].seconds + seconds)
      break;
    TextStyle style = {.size = 17, .rgba = INK, .width = area.width - 120};
    double height =
        canvas_paragraph(ui->canvas, 0, 0, style, line->text, 0) * style.size * LINE_SPACING + 6;
    if (bottom - height < area.y)
      break;
    bottom -= height + 2;
    // The sender has a column of its own, so that no text can pass for another's line.
    canvas_rect(ui->canvas, (Rect){area.x, bottom, area.width, height}, 8, 0x1e1620a8);
    canvas_text(ui->canvas, area.x + 8, bottom + 14,
                (TextStyle){.size = 17, .rgba = rgba_of(seat_rgb(line->seat), 1), .width = 96},
                game->notices.chat[i].sender);
    canvas_paragraph(ui->canvas, area.x + 112, bottom + 14, style, line->text, INT_MAX);
  }
}

void hud_draw_chat(const Ui *ui) {
  hud_draw_chat_in(ui, (Rect){MARGIN, 140, 460, 182}, CHAT_SECONDS);
}

void format_earlier_clock(char *text, size_t size, int64_t ticks) {
  format_clock(text, size, ticks);
  text_append(text, size, ", earlier version");
}
