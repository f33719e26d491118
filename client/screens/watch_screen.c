#include "client/screens/watch_screen.h"

#include "client/screens/hud.h"
#include "client/screens/replay_timeline.h"
#include "common/base/memory.h"
#include "common/base/text.h"

static const double SKIP_TICKS = 5 * TICKS_PER_SECOND;
static const double SLOWEST = 0.125;
static const double FASTEST = 8;

typedef struct WatchScreen {
  Screen screen;
  bool scrubbing; // The left button went down on the timeline, and is still held.
  bool looking;   // The right button is held.
} WatchScreen;

static void toggle_pause(Game *game) {
  Playback *playback = game->playback;
  playback->paused = !playback->paused && !playback_is_at_end(playback);
  if (playback_is_at_end(playback))
    playback_seek(playback, 0);
}

// False if the key is not one of a replay's.
static bool take_key(Game *game, Key key, bool repeat) {
  Playback *playback = game->playback;
  bool is_jump = key == KEYBOARD(SPACE) || key == PAD(A); // A free camera rises with it.
  if (key == KEYBOARD(P) || key == PAD(X) || (is_jump && !game->flying)) {
    if (!repeat)
      toggle_pause(game);
  } else if (key == KEYBOARD(LEFT) || key == PAD(DPAD_LEFT)) {
    playback_seek(playback, playback->tick - SKIP_TICKS);
  } else if (key == KEYBOARD(RIGHT) || key == PAD(DPAD_RIGHT)) {
    playback_seek(playback, playback->tick + SKIP_TICKS);
  } else if (key == KEYBOARD(UP) || key == PAD(DPAD_UP)) {
    playback->speed = real_min(playback->speed * 2, FASTEST);
  } else if (key == KEYBOARD(DOWN) || key == PAD(DPAD_DOWN)) {
    playback->speed = real_max(playback->speed / 2, SLOWEST);
  } else if (key == KEYBOARD(PAGEUP) || key == PAD(LEFTSHOULDER)) {
    playback_seek(playback, timeline_next_mark(playback, -1));
  } else if (key == KEYBOARD(PAGEDOWN) || key == PAD(RIGHTSHOULDER)) {
    playback_seek(playback, timeline_next_mark(playback, 1));
  } else if (key == KEYBOARD(HOME) || key == KEYBOARD(END)) {
    playback_seek(playback, key == KEYBOARD(HOME) ? 0 : INFINITY);
  } else {
    return false;
  }
  return true;
}

// The pointer is free for the timeline, so it turns the camera only while the right button is down.
static bool take_mouse(WatchScreen *self, Ui *ui, const DeviceEvent *event) {
  Game *game = ui->game;
  bool pressed = event->type == DEVICE_PRESS;
  if (event->key == KEY_MOUSE_RIGHT)
    self->looking = pressed;
  if (event->key == KEY_MOUSE_LEFT)
    self->scrubbing =
        pressed && self->screen.frees_pointer && timeline_holds(ui->canvas, event->x, event->y);
  if (event->key == KEY_MOUSE_LEFT && pressed &&
      timeline_button_holds(ui->canvas, event->x, event->y))
    toggle_pause(game);
  if (self->scrubbing && event->key != KEY_MOUSE_RIGHT)
    playback_seek(game->playback, timeline_tick_at(ui->canvas, game->playback, event->x));
  return event->type != DEVICE_POINTER || self->screen.frees_pointer;
}

static bool handle(Screen *screen, Ui *ui, const DeviceEvent *event) {
  WatchScreen *self = (WatchScreen *)screen;
  Game *game = ui->game;
  if (event->type == DEVICE_FOCUS_LOST)
    self->scrubbing = self->looking = false;
  if (!game_is_visible(game))
    return false;
  if (game->playback && (event->type == DEVICE_POINTER || event->key == KEY_MOUSE_LEFT ||
                         event->key == KEY_MOUSE_RIGHT))
    return take_mouse(self, ui, event);
  if (game->playback && event->type == DEVICE_PRESS && take_key(game, event->key, event->repeat)) {
    hub_forget(ui->hub, event);
    return true;
  }
  int device;
  if (hub_action(ui->hub, event, &device) != ACTION_SWAP)
    return false;
  game->followed = game->followed + 1 < game->replica->team.count ? game->followed + 1 : NOBODY;
  game_fly(game, false);
  return true;
}

static void update(Screen *screen, Ui *ui, double seconds) {
  (void)seconds;
  screen->frees_pointer =
      ui->game->playback && !ui->game->flying && !((WatchScreen *)screen)->looking;
}

static int list_hints(const Ui *ui, KeyRow *hints) {
  static const KeyRow keyboard[] = {{"P", "pause"},
                                    {"Left, right", "5 seconds"},
                                    {"Up, down", "speed"},
                                    {"Page keys", "last, next event"},
                                    {"Right drag", "look around"}};
  static const KeyRow pad[] = {{"X", "pause"},
                               {"Left, right", "5 seconds"},
                               {"Up, down", "speed"},
                               {"Shoulders", "last, next event"},
                               {"Right stick", "look around"}};
  const Game *game = ui->game;
  char name[PLAYER_NAME_SIZE] = "everyone";
  if (game->followed != NOBODY && game->followed < game->replica->team.count)
    hud_seat_name(game, game->followed, name, sizeof name);
  hub_name_key(ui->hub, 0, ACTION_SWAP, hints[0].key, sizeof hints[0].key);
  text_format(hints[0].label, sizeof hints[0].label, game->flying ? "follow" : "following %s",
              name);
  hub_name_key(ui->hub, 0, ACTION_BUILD, hints[1].key, sizeof hints[1].key);
  text_copy(hints[1].label, sizeof hints[1].label, game->flying ? "stop flying" : "free camera");
  int count = 2;
  for (int i = 0; game->playback && i < COUNT_OF(keyboard) - game->flying; i++)
    hints[count++] = hub_uses_pad(ui->hub) ? pad[i] : keyboard[i];
  return count;
}

static void draw(Screen *screen, Ui *ui) {
  (void)screen;
  if (!game_is_visible(ui->game))
    return;
  KeyRow hints[8];
  hud_draw_key_list(ui->canvas, hints, list_hints(ui, hints));
  if (ui->game->playback)
    timeline_draw(ui->canvas, ui->game->playback);
}

Screen *watch_screen_create(void) {
  static const ScreenType type = {handle, update, draw};
  WatchScreen *self = memory_alloc(1, sizeof *self);
  self->screen.type = &type;
  return &self->screen;
}
