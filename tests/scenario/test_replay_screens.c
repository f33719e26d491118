// Saving and watching a replay, resuming, best times and passwords, through the real screens.
#include <SDL.h>
#include <stdlib.h>

#include "client/ui/menu_state.h"
#include "common/base/text.h"
#include "common/system/clock.h"
#include "proto/link/secure_link.h"
#include "tests/support/cabinet.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define ENTER KEYBOARD(RETURN)

static Cabinet *begin(void) {
  Cabinet *cabinet = getenv("PICTURES") ? cabinet_begin(1280, 720, QUALITY_HIGH, false)
                                        : cabinet_begin(320, 180, QUALITY_LOW, false);
  app_show_title(cabinet->app);
  cabinet_run(cabinet, 0.5);
  return cabinet;
}

// The server takes it for a person's play, since it comes as ordinary input.
static Game *let_a_bot_play(Cabinet *cabinet) {
  const Backend *backend = &cabinet->app->config.backend;
  cabinet->app->ui.game->config.autopilot = backend->make_autopilot(backend->context, "workbench");
  return cabinet->app->ui.game;
}

static const char *value_of(const Cabinet *cabinet, const char *label) {
  const Menu *menu = cabinet_menu(cabinet);
  for (int row = 0; row < menu->count; row++)
    if (strcmp(menu->rows[row].label, label) == 0)
      return menu->rows[row].value;
  return "no such row";
}

static void click(Cabinet *cabinet, double x_share, double y_share) {
  int width;
  int height;
  window_point_size(cabinet->app->window, &width, &height);
  for (int down = 1; down >= 0; down--)
    SDL_PushEvent(&(SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .state = down,
                                          .button = SDL_BUTTON_LEFT,
                                          .x = (int)(x_share * width),
                                          .y = (int)(y_share * height)}});
  cabinet_run(cabinet, 0.1);
}

static void watch(Cabinet *cabinet) {
  cabinet_choose(cabinet, "Replays", ENTER);
  cabinet_look(cabinet, "replays");
  cabinet_choose(cabinet, "workbench", ENTER);
  Game *game = cabinet->app->ui.game;
  const Playback *playback = game->playback;
  cabinet_press(cabinet, KEYBOARD(UP));
  double tick = playback->tick;
  cabinet_run(cabinet, 1);
  assert_near(playback->tick - tick, 120, 0.1);
  cabinet_press(cabinet, KEYBOARD(SPACE));
  cabinet_press(cabinet, KEYBOARD(HOME));
  cabinet_press(cabinet, KEYBOARD(RIGHT));
  assert_near(playback->tick - playback->replay->first_tick, 300, 0);
  cabinet_press(cabinet, KEYBOARD(PAGEDOWN));
  assert_at_least(playback->tick - playback->replay->first_tick, 302);
  app_draw(cabinet->app);
  click(cabinet, 0.5, 0.91);
  assert_near((playback->tick - playback->replay->first_tick) /
                  (playback->replay->last_tick - playback->replay->first_tick),
              0.47, 0.02);
  assert_int_equal(game->view->render_state.moment.tick, (int64_t)playback->tick);
  cabinet_look(cabinet, "replay");

  cabinet_press(cabinet, KEYBOARD(TAB));
  cabinet_press(cabinet, KEYBOARD(TAB));
  assert_at_most(
      vec_distance(game->view->camera.focus, game->view->render_state.team.characters[1].position),
      1.5);
  cabinet_press(cabinet, KEYBOARD(B));
  Vec3 before = game->fly.at;
  cabinet_press(cabinet, KEYBOARD(LEFT));
  assert_true(game->flying && vec_equal(game->fly.at, before));
  cabinet_press(cabinet, KEYBOARD(SPACE));
  assert_true(playback->paused && game->fly.at.y > before.y);
  cabinet_look(cabinet, "replay-free");
}

TEST(a_run_is_left_resumed_won_saved_and_watched) {
  Cabinet *cabinet = begin();
  cabinet_run(cabinet, 45); // The bots behind the title win, which is nobody's best time.
  cabinet_choose(cabinet, "Play here", ENTER);
  assert_string_equal(value_of(cabinet, "Best time"), "none yet");
  assert_string_equal(value_of(cabinet, "Continue from the checkpoint"), "no such row");
  cabinet_choose(cabinet, "Start", ENTER);
  Game *game = let_a_bot_play(cabinet);
  while (game->session->progress.checkpoint == NOBODY)
    cabinet_run(cabinet, 1);
  int32_t checkpoint = game->session->progress.checkpoint;
  cabinet_end(cabinet);

  cabinet = begin();
  cabinet_choose(cabinet, "Play here", ENTER);
  cabinet_look(cabinet, "resume");
  cabinet_choose(cabinet, "Continue", ENTER);
  game = let_a_bot_play(cabinet);
  assert_true(!game->session->welcome.waiting && game->session->progress.checkpoint == checkpoint);
  for (int seconds = 0; seconds < 120 && !screens_modal(&cabinet->app->screens); seconds++)
    cabinet_run(cabinet, 1);
  cabinet_choose(cabinet, "Save the replay", ENTER);
  worker_drain(cabinet->app->worker);
  cabinet_run(cabinet, 0.1);
  assert_holds(cabinet_menu(cabinet)->help, "Saved");
  cabinet_look(cabinet, "saved");
  cabinet_choose(cabinet, "Leave", ENTER);
  cabinet_choose(cabinet, "Play here", ENTER);
  assert_holds(value_of(cabinet, "Best time"), "0:");
  cabinet_choose(cabinet, "Best time", ENTER);
  cabinet_look(cabinet, "best");
  cabinet_press(cabinet, KEYBOARD(ESCAPE));
  cabinet_choose(cabinet, "Leave", ENTER);
  watch(cabinet);
  cabinet_end(cabinet);
}

static void serve_until(Cabinet *cabinet, Host *host, Mode mode) {
  for (int frame = 0; frame < 300; frame++) {
    host_update(host, cabinet->app->ui.now_us);
    cabinet_run(cabinet, TICK_SECONDS);
    if (cabinet->app->mode == mode && game_is_visible(cabinet->app->ui.game))
      return;
    clock_sleep_until(clock_now_us() + 2000);
  }
  fail();
}

TEST(a_server_s_password_is_asked_for_until_it_is_right) {
  ServerKey key;
  Error error;
  int32_t port = 0;
  char address[32];
  server_key_make(&key);
  Link *link = secure_link_listen("127.0.0.1", &port, &key, (LinkLimits){8, 8}, &error);
  Host *host = host_create(
      &(HostConfig){.level = "workbench", .max_players = 4, .password = "silk"}, link, &error);
  text_format(address, sizeof address, "127.0.0.1:%d", port);
  Cabinet *cabinet = begin();
  cabinet_choose(cabinet, "Join", ENTER);
  cabinet_type(cabinet, address);
  for (int attempt = 0; attempt < 2; attempt++) {
    cabinet_press(cabinet, ENTER);
    serve_until(cabinet, host, MODE_TITLE);
    assert_holds(cabinet_menu(cabinet)->text,
                 attempt ? "not the server's password" : "needs a password");
    cabinet_type(cabinet, attempt ? "silk" : "wool");
  }
  cabinet_look(cabinet, "password");
  cabinet_press(cabinet, ENTER);
  serve_until(cabinet, host, MODE_JOINED);
  cabinet_end(cabinet);
  host_destroy(host);
  link_destroy(link);
}
