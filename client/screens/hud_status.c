// The parts of the HUD that are always there: the team's panel, the clock, the crumbs and the chat.
#include <limits.h>

#include "client/screens/clock_text.h"
#include "client/screens/hud.h"
#include "common/base/text.h"

static const double CHAT_SECONDS = 14;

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

static const char *describe_activity(const Game *game, int seat) {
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
  canvas_text(ui->canvas, HUD_MARGIN + 12, y + 11,
              (TextStyle){.size = 17, .rgba = color, .width = 112}, name);
  canvas_text(ui->canvas, HUD_MARGIN + 198, y + 12,
              (TextStyle){.size = 13, .rgba = FAINT_INK, .align = ALIGN_RIGHT},
              describe_activity(game, seat));
  canvas_rect(ui->canvas, (Rect){HUD_MARGIN + 12, y + 25, 186, 7}, 4, 0xffffff28);
  canvas_rect(ui->canvas, (Rect){HUD_MARGIN + 12, y + 25, 1.86 * character->health, 7}, 4, color);
}

// Three bars that fill as the rope is pulled; the last is the launch.
static void draw_rope(const Ui *ui, const RopeState *rope, double y) {
  const Game *game = ui->game;
  double pulled =
      rope->stage - 1 +
      (double)rope->pull_ticks / ticks_from_seconds(game->replica->level->tuning.pull_time);
  if (rope->launch_tick > game->view->render_state.moment.tick)
    pulled = ROPE_STAGES;
  canvas_text(ui->canvas, HUD_MARGIN + 12, y + 8, (TextStyle){.size = 13, .rgba = FAINT_INK},
              "stretch");
  for (int stage = 0; stage < ROPE_STAGES; stage++) {
    Rect bar = {HUD_MARGIN + 70 + 44 * stage, y + 5, 40, 6};
    canvas_rect(ui->canvas, bar, 3, 0xffffff28);
    bar.width *= real_clamp(pulled - stage, 0, 1);
    canvas_rect(ui->canvas, bar, 3, rgba_of(rope_stage_rgb(stage + 1), 1));
  }
}

void hud_draw_team(const Ui *ui) {
  const RenderState *render_state = &ui->game->view->render_state;
  canvas_rect(ui->canvas, (Rect){HUD_MARGIN, HUD_MARGIN, 210, 58.0 * render_state->team.count - 4},
              12, PANEL);
  for (int seat = 0; seat < render_state->team.count; seat++) {
    draw_seat(ui, seat, HUD_MARGIN + 8 + 58 * seat);
    if (seat > 0)
      draw_rope(ui, &render_state->team.ropes[seat - 1].state, HUD_MARGIN - 11 + 58 * seat);
  }
}

void hud_draw_progress(const Ui *ui) {
  const Replica *replica = ui->game->replica;
  const Progress *progress = &replica->progress;
  double right = canvas_width(ui->canvas) - HUD_MARGIN - 8;

  // The clock's width is that of zeros, so that it does not shake as its digits change.
  char clock[32];
  char zeros[32];
  int64_t until =
      progress->finish_tick ? progress->finish_tick : ui->game->view->render_state.moment.tick;
  format_clock(clock, sizeof clock, until - progress->start_tick);
  text_copy(zeros, sizeof zeros, clock);
  for (char *digit = zeros; (digit = strpbrk(digit, "123456789"));)
    *digit = '0';
  TextStyle style = {.size = 21, .rgba = INK};
  double width = canvas_measure(ui->canvas, style.size, zeros);
  if (!replica->welcome.waiting) {
    canvas_rect(ui->canvas, (Rect){right - width - 8, HUD_MARGIN, width + 16, 28}, 10, PANEL);
    canvas_text(ui->canvas, right - width, HUD_MARGIN + 14, style, clock);
  }

  char crumbs[48];
  text_format(crumbs, sizeof crumbs, "crumbs %d / %d", progress->crumbs,
              replica->level->crumb_count);
  if (replica->level->crumb_count > 0)
    hud_draw_label(ui->canvas, right, HUD_MARGIN + 43,
                   (TextStyle){.size = 16, .rgba = ACCENT, .align = ALIGN_RIGHT}, crumbs);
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
    canvas_rect(ui->canvas, (Rect){area.x, bottom, area.width, height}, 8, PANEL);
    canvas_text(ui->canvas, area.x + 8, bottom + 14,
                (TextStyle){.size = 17, .rgba = rgba_of(seat_rgb(line->seat), 1), .width = 96},
                game->notices.chat[i].sender);
    canvas_paragraph(ui->canvas, area.x + 112, bottom + 14, style, line->text, INT_MAX);
  }
}

void hud_draw_chat(const Ui *ui) {
  hud_draw_chat_in(ui, (Rect){HUD_MARGIN, 140, 460, 182}, CHAT_SECONDS);
}
