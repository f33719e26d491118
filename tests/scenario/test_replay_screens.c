// Saving and watching a replay, resuming, best times and passwords, through the real screens.
#include <SDL.h>
#include <stdlib.h>

#include "client/ui/menu_state.h"
#include "common/base/text.h"
#include "common/os/clock.h"
#include "proto/link/secure_link.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/test_app.h"

#define ENTER KEYBOARD(RETURN)

static TestApp *begin(void) {
  TestApp *test_app = getenv("PICTURES") ? test_app_begin(1280, 720, QUALITY_HIGH, false)
                                         : test_app_begin(320, 180, QUALITY_LOW, false);
  app_show_title(test_app->app);
  test_app_run(test_app, 0.5);
  return test_app;
}

// The server takes it for a person's play, since it comes as ordinary input.
static Game *let_a_bot_play(TestApp *test_app) {
  const Backend *backend = &test_app->app->config.backend;
  test_app->app->ui.game->config.autopilot = backend->make_autopilot(backend->context, "workbench");
  return test_app->app->ui.game;
}

static const char *value_of(const TestApp *test_app, const char *label) {
  const Menu *menu = test_app_menu(test_app);
  for (int row = 0; row < menu->count; row++)
    if (strcmp(menu->rows[row].label, label) == 0)
      return menu->rows[row].value;
  return "no such row";
}

static void click(TestApp *test_app, double x_share, double y_share) {
  int width;
  int height;
  window_point_size(test_app->app->window, &width, &height);
  for (int down = 1; down >= 0; down--)
    SDL_PushEvent(&(SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .state = down,
                                          .button = SDL_BUTTON_LEFT,
                                          .x = (int)(x_share * width),
                                          .y = (int)(y_share * height)}});
  test_app_run(test_app, 0.1);
}

static void watch(TestApp *test_app) {
  test_app_choose(test_app, "Replays", ENTER);
  test_app_screenshot(test_app, "replays");
  test_app_choose(test_app, "workbench", ENTER);
  Game *game = test_app->app->ui.game;
  const Playback *playback = game->playback;
  test_app_press(test_app, KEYBOARD(UP));
  double tick = playback->tick;
  test_app_run(test_app, 1);
  assert_near(playback->tick - tick, 120, 0.1);
  test_app_press(test_app, KEYBOARD(SPACE));
  test_app_press(test_app, KEYBOARD(HOME));
  test_app_press(test_app, KEYBOARD(RIGHT));
  assert_near(playback->tick - playback->replay->first_tick, 300, 0);
  test_app_press(test_app, KEYBOARD(PAGEDOWN));
  assert_at_least(playback->tick - playback->replay->first_tick, 302);
  app_draw(test_app->app);
  click(test_app, 0.5, 0.91);
  assert_near((playback->tick - playback->replay->first_tick) /
                  (playback->replay->last_tick - playback->replay->first_tick),
              0.47, 0.02);
  assert_int_equal(game->view->render_state.moment.tick, (int64_t)playback->tick);
  test_app_screenshot(test_app, "replay");

  test_app_press(test_app, KEYBOARD(TAB));
  test_app_press(test_app, KEYBOARD(TAB));
  assert_at_most(
      vec_distance(game->view->camera.focus, game->view->render_state.team.characters[1].position),
      1.5);
  test_app_press(test_app, KEYBOARD(B));
  Vec3 before = game->fly.at;
  test_app_press(test_app, KEYBOARD(LEFT));
  assert_true(game->flying && vec_equal(game->fly.at, before));
  test_app_press(test_app, KEYBOARD(SPACE));
  assert_true(playback->paused && game->fly.at.y > before.y);
  test_app_screenshot(test_app, "replay-free");
}

TEST(a_run_is_left_resumed_won_saved_and_watched) {
  TestApp *test_app = begin();
  test_app_run(test_app, 45); // The bots behind the title win, which is nobody's best time.
  test_app_choose(test_app, "Play here", ENTER);
  assert_string_equal(value_of(test_app, "Best time"), "none yet");
  assert_string_equal(value_of(test_app, "Continue from the checkpoint"), "no such row");
  test_app_choose(test_app, "Start", ENTER);
  Game *game = let_a_bot_play(test_app);
  while (game->replica->progress.checkpoint == NOBODY)
    test_app_run(test_app, 1);
  int32_t checkpoint = game->replica->progress.checkpoint;
  test_app_end(test_app);

  test_app = begin();
  test_app_choose(test_app, "Play here", ENTER);
  test_app_screenshot(test_app, "resume");
  test_app_choose(test_app, "Continue", ENTER);
  game = let_a_bot_play(test_app);
  assert_true(!game->replica->welcome.waiting && game->replica->progress.checkpoint == checkpoint);
  for (int seconds = 0; seconds < 120 && !screens_modal(&test_app->app->screens); seconds++)
    test_app_run(test_app, 1);
  test_app_choose(test_app, "Save the replay", ENTER);
  worker_drain(test_app->app->worker);
  test_app_run(test_app, 0.1);
  assert_holds(test_app_menu(test_app)->help, "Saved");
  test_app_screenshot(test_app, "saved");
  test_app_choose(test_app, "Leave", ENTER);
  test_app_choose(test_app, "Play here", ENTER);
  assert_holds(value_of(test_app, "Best time"), "0:");
  test_app_choose(test_app, "Best time", ENTER);
  test_app_screenshot(test_app, "best");
  test_app_press(test_app, KEYBOARD(ESCAPE));
  test_app_choose(test_app, "Leave", ENTER);
  watch(test_app);
  test_app_end(test_app);
}

static void serve_until(TestApp *test_app, Host *host, Mode mode) {
  for (int frame = 0; frame < 300; frame++) {
    host_update(host, test_app->app->ui.now_us);
    test_app_run(test_app, TICK_SECONDS);
    if (test_app->app->mode == mode && game_is_visible(test_app->app->ui.game))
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
  TestApp *test_app = begin();
  test_app_choose(test_app, "Join", ENTER);
  test_app_type(test_app, address);
  for (int attempt = 0; attempt < 2; attempt++) {
    test_app_press(test_app, ENTER);
    serve_until(test_app, host, MODE_TITLE);
    assert_holds(test_app_menu(test_app)->text,
                 attempt ? "not the server's password" : "needs a password");
    test_app_type(test_app, attempt ? "silk" : "wool");
  }
  test_app_screenshot(test_app, "password");
  test_app_press(test_app, ENTER);
  serve_until(test_app, host, MODE_JOINED);
  test_app_end(test_app);
  host_destroy(host);
  link_destroy(link);
}
