#include "client/screens/lobby_panel.h"

#include "client/game/game.h"
#include "client/screens/hud.h"

static const double MARGIN = 20;
static const double ROW_HEIGHT = 30;
static const double WIDEST = 460;

static void draw_seat(const Ui *ui, int seat, Rect row) {
  const Replica *replica = ui->game->replica;
  const SeatInfo *info = &replica->seats[seat];
  bool is_empty = info->status == SEAT_EMPTY;
  double y = row.y + row.height / 2;
  uint32_t color = rgba_of(seat_rgb(seat), is_empty ? 0.5 : 1);
  canvas_rect(ui->canvas, (Rect){row.x + 12, y - 6, 12, 12}, 6, color);
  canvas_text(ui->canvas, row.x + 32, y,
              (TextStyle){.size = 17, .rgba = color, .width = row.width * 0.42},
              is_empty ? "Waiting for a player…" : info->name);

  // A server of version 0.1 reports no ping.
  char ping[32] = "";
  if (info->ping_ms > 0)
    text_format(ping, sizeof ping, ", %d ms", info->ping_ms);
  char text[96];
  text_format(text, sizeof text, "%s%s%s", costume_of(&replica->team.characters[seat])->name,
              is_empty      ? ""
              : info->ready ? ", ready"
                            : ", not ready",
              is_empty ? "" : ping);
  canvas_text(ui->canvas, row.x + row.width - 12, y,
              (TextStyle){.size = 15,
                          .rgba = info->ready ? GOOD_NEWS : FAINT_INK,
                          .align = ALIGN_RIGHT,
                          .width = row.width * 0.48},
              text);
}

void lobby_draw_panel(Menu *menu, Ui *ui, double left) {
  (void)menu;
  if (!ui->invite[0] || !game_is_visible(ui->game))
    return;
  int count = ui->game->replica->team.count;
  double width = real_min(canvas_width(ui->canvas) - left - 2 * MARGIN, WIDEST);
  Rect panel = {canvas_width(ui->canvas) - MARGIN - width, MARGIN, width, 12 + count * ROW_HEIGHT};
  canvas_rect(ui->canvas, panel, 12, PANEL);
  for (int seat = 0; seat < count; seat++)
    draw_seat(ui, seat, (Rect){panel.x, panel.y + 6 + seat * ROW_HEIGHT, width, ROW_HEIGHT});

  double top = canvas_height(ui->canvas) * 0.6;
  hud_draw_chat_in(ui, (Rect){panel.x, top, width, canvas_height(ui->canvas) - MARGIN - top},
                   INFINITY);
}
