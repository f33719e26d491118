// The parts of the HUD that point into the world: partners out of view, pings and the crosshair;
// and the countdown. They are drawn over the scene, so they are seen through walls.
#include "client/screens/hud.h"
#include "common/base/text.h"

static const double PING_SECONDS = 6;
static const double EDGE = 0.88; // Of the screen, for markers of things beyond it.

typedef struct ScreenPoint {
  double x, y;
  bool off_screen;
  double out_x, out_y; // Which way it lies, if so.
} ScreenPoint;

static ScreenPoint locate(const Ui *ui, int picture, Vec3 point) {
  Vec3 seen = lens_project(&view_camera(ui->game->view, picture)->lens, point);
  double reach = real_max(fabs(seen.x), fabs(seen.y));
  ScreenPoint spot = {.off_screen = seen.z <= 0 || reach > 1};
  if (seen.z <= 0)
    seen.y = -real_max(fabs(seen.y), 0.3); // Behind is shown as below.
  if (spot.off_screen)
    seen = vec_scale(seen, EDGE / real_max(fabs(seen.x), fabs(seen.y)));
  double half_width = canvas_width(ui->canvas) / 2 / view_picture_count(ui->game->view);
  Vec3 out = vec_unit((Vec3){seen.x * half_width, -seen.y * canvas_height(ui->canvas) / 2, 0});
  spot.x = half_width * (1 + seen.x + 2 * picture);
  spot.y = canvas_height(ui->canvas) / 2 * (1 - seen.y);
  spot.out_x = out.x;
  spot.out_y = out.y;
  return spot;
}

static void draw_chevron(Canvas *canvas, double x, double y, double toward_x, double toward_y,
                         uint32_t rgba) {
  for (int pass = 0; pass < 2; pass++)
    for (int side = -1; side <= 1; side += 2)
      canvas_line(canvas, x, y, x - 12 * (toward_x + side * toward_y),
                  y - 12 * (toward_y - side * toward_x), pass ? 5 : 9, pass ? rgba : PANEL);
}

static void draw_marker(const Ui *ui, ScreenPoint spot, int seat) {
  uint32_t color = rgba_of(seat_rgb(seat), 1);
  double toward_x = spot.off_screen ? spot.out_x : 0;
  double toward_y = spot.off_screen ? spot.out_y : 1;
  char name[PLAYER_NAME_SIZE];
  hud_seat_name(ui->game, seat, name, sizeof name);
  draw_chevron(ui->canvas, spot.x, spot.y, toward_x, toward_y, color);
  hud_draw_label(ui->canvas, spot.x - 48 * toward_x, spot.y - 30 * toward_y,
                 (TextStyle){.size = 16, .rgba = color, .align = ALIGN_CENTRE, .width = 120}, name);
}

// A dot where no web would stick, and four ticks round it where one would.
static void draw_crosshair(const Ui *ui, int picture) {
  Shot shot;
  ScreenPoint aim = locate(ui, picture, view_camera(ui->game->view, picture)->target);
  if (!ui->game->replica->welcome.seats || ui->game->config.autopilot.play || aim.off_screen)
    return;
  double x = aim.x;
  double y = aim.y;
  canvas_rect(ui->canvas, (Rect){x - 4, y - 4, 8, 8}, 4, 0x1e162090);
  canvas_rect(ui->canvas, (Rect){x - 2.5, y - 2.5, 5, 5}, 3, INK);
  for (int corner = 0; corner < 4 && game_aim(ui->game, picture, &shot) && shot.sticks; corner++) {
    double across = corner & 1 ? 1 : -1;
    double down = corner & 2 ? 1 : -1;
    canvas_line(ui->canvas, x + 7 * across, y + 7 * down, x + 14 * across, y + 14 * down, 6, PANEL);
    canvas_line(ui->canvas, x + 7 * across, y + 7 * down, x + 14 * across, y + 14 * down, 3,
                0x70ffb0ff);
  }
}

// It runs on the room's tick, so everyone's zero is the same instant of the game.
static void draw_countdown(const Ui *ui) {
  double left =
      -moment_seconds_since(ui->game->view->render_state.moment, ui->game->notices.countdown_tick);
  if (!ui->game->notices.countdown_tick || left < -0.7 || left > 3)
    return;
  char text[8] = "Go!";
  if (left > 0)
    text_format(text, sizeof text, "%d", (int)ceil(left));
  hud_draw_label(
      ui->canvas, canvas_width(ui->canvas) / 2, 140,
      (TextStyle){.size = 64 + 24 * (left - floor(left)), .rgba = ACCENT, .align = ALIGN_CENTRE},
      text);
}

// Where several characters are played here, an arrow hangs over each that a person drives.
static void draw_control_marker(const Ui *ui, int picture, int seat) {
  const Game *game = ui->game;
  if (ui->hub->place_count < 2 || game->config.autopilot.play ||
      !local_players_drive(&game->players, seat))
    return;
  Vec3 position = game->view->render_state.team.characters[seat].position;
  ScreenPoint spot = locate(
      ui, picture, vec_step(position, view_camera(game->view, picture)->lens.transform.y, 0.75));
  if (spot.off_screen)
    return;
  uint32_t color = rgba_of(seat_rgb(seat), 1);
  draw_chevron(ui->canvas, spot.x, spot.y, 0, 1, color);
  if (hub_player_count(ui->hub) < 2)
    return;
  char label[16];
  text_format(label, sizeof label, "%d",
              hub_player_at(ui->hub, local_players_place_of(&game->players, seat)) + 1);
  hud_draw_label(ui->canvas, spot.x, spot.y - 26,
                 (TextStyle){.size = 17, .rgba = color, .align = ALIGN_CENTRE}, label);
}

static void draw_ping(const Ui *ui, int picture, int seat) {
  const TimedNotice *heard = &ui->game->notices.pings[seat];
  double age = ui->game->view->seconds - heard->seconds;
  if (heard->notice.type != NOTICE_PING || age > PING_SECONDS)
    return;
  ScreenPoint ping = locate(ui, picture, heard->notice.at);
  double ripple = 8 + 26 * fmod(age, 1);
  canvas_rect(ui->canvas, (Rect){ping.x - ripple, ping.y - ripple, 2 * ripple, 2 * ripple}, ripple,
              rgba_of(0xffffff, 0.6 * (1 - fmod(age, 1))));
  draw_marker(ui, ping, seat);
}

static bool is_near(Rect area, ScreenPoint spot, double margin) {
  return !spot.off_screen && rect_holds((Rect){area.x - margin, area.y - margin,
                                               area.width + 2 * margin, area.height + 2 * margin},
                                        spot.x, spot.y);
}

bool hud_covers_action(const Ui *ui, Rect area) {
  const View *view = ui->game->view;
  const Team *team = &view->render_state.team;
  for (int picture = 0; picture < view_picture_count(view); picture++) {
    const Camera *camera = view_camera(view, picture);
    if (is_near(area, locate(ui, picture, camera->target), 16))
      return true;
    for (int seat = 0; seat < team->count; seat++) {
      Vec3 position = team->characters[seat].position;
      double range = real_max(vec_distance(position, camera->lens.transform.origin), 1);
      if (is_near(area, locate(ui, picture, position), 0.5 * canvas_height(ui->canvas) / range))
        return true;
    }
  }
  return false;
}

void hud_draw_markers(const Ui *ui) {
  const View *view = ui->game->view;
  const Team *team = &view->render_state.team;
  if (view->split.is_split)
    canvas_rect(ui->canvas,
                (Rect){canvas_width(ui->canvas) / 2 - 2, -4, 4, canvas_height(ui->canvas) + 8}, 0,
                PANEL | 0xff);
  for (int picture = 0; picture < view_picture_count(view); picture++) {
    for (int seat = 0; seat < team->count; seat++) {
      ScreenPoint partner = locate(ui, picture, team->characters[seat].position);
      if (partner.off_screen)
        draw_marker(ui, partner, seat);
      draw_control_marker(ui, picture, seat);
      draw_ping(ui, picture, seat);
    }
    draw_crosshair(ui, picture);
  }
  draw_countdown(ui);
}
