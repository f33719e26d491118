#include "client/screens/play_screen.h"

#include "client/screens/hud.h"

static const double MOUSE_DEGREES_PER_POINT = 0.14;
// In points. A longer move is the window system warping the pointer.
static const double LONGEST_MOUSE_MOVE = 400;
static const double HELP_SECONDS = 60; // It is shown at first, then folds away by itself.

typedef struct PlayScreen {
  Screen screen;
  double help_seconds; // Left.
  bool shows_network;
  HudPrompts prompts;
} PlayScreen;

static bool handle(Screen *screen, Ui *ui, const DeviceEvent *event) {
  PlayScreen *self = (PlayScreen *)screen;
  Camera *camera = &ui->game->view->camera;
  if (event->type == DEVICE_POINTER && hypot(event->dx, event->dy) < LONGEST_MOUSE_MOVE)
    game_look(ui->game, hub_place(ui->hub, DEVICE_KEYBOARD), event->dx * MOUSE_DEGREES_PER_POINT,
              -event->dy * MOUSE_DEGREES_PER_POINT);
  if (event->type == DEVICE_WHEEL)
    camera_zoom(camera, event->value);

  // Any request shows the server that a benched player is back.
  if (event->type == DEVICE_PRESS && !event->repeat && ui->game->replica->welcome.benched)
    game_request(ui->game, &(Request){.type = REQUEST_READY, .value = true});

  int device = 0;
  Action action = hub_action(ui->hub, event, &device);
  if (action == ACTION_PAUSE)
    ui_command(ui, COMMAND_PAUSE, "");
  else if (action == ACTION_CHAT)
    ui_command(ui, COMMAND_CHAT, "");
  else if (action == ACTION_HELP)
    self->help_seconds = self->help_seconds > 0 ? 0 : INFINITY;
  else if (action == ACTION_NETWORK)
    self->shows_network = !self->shows_network;
  else
    game_act(ui->game, action, device);
  return true;
}

static void update(Screen *screen, Ui *ui, double seconds) {
  PlayScreen *self = (PlayScreen *)screen;
  self->help_seconds -= seconds;
  hud_update_prompts(&self->prompts, ui->game, seconds);
}

static void draw(Screen *screen, Ui *ui) {
  const PlayScreen *self = (PlayScreen *)screen;
  const Game *game = ui->game;
  if (game_is_visible(game) && game->flying) {
    hud_draw_chat(ui);
  } else if (game_is_visible(game)) {
    hud_draw_markers(ui);
    hud_draw_team(ui);
    hud_draw_progress(ui);
    hud_draw_prompts(ui, &self->prompts);
    hud_draw_chat(ui);
    if (game->replica->welcome.seats && !game->config.autopilot.play && !self->shows_network)
      hud_draw_help(ui, self->help_seconds > 0);
  }
  hud_draw_banner(ui);
  if (self->shows_network)
    hud_draw_network(ui);
}

Screen *play_screen_create(void) {
  static const ScreenType type = {handle, update, draw};
  PlayScreen *self = memory_alloc(1, sizeof *self);
  *self = (PlayScreen){.screen = {.type = &type}, .help_seconds = HELP_SECONDS};
  return &self->screen;
}
