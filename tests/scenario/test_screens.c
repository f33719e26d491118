// The real screens, worked by events. With PICTURES set to a folder, it leaves a picture of each.
#include <stdlib.h>

#include "client/screens/hud.h"
#include "client/screens/menus.h"
#include "client/ui/menu_state.h"
#include "common/base/text.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/test_app.h"

#define ENTER KEYBOARD(RETURN)

static int density = 1;

// Stands in for SDL's own, to make a screen with more pixels than points.
void SDL_GL_GetDrawableSize(SDL_Window *window, int *width, int *height) {
  SDL_GetWindowSize(window, width, height);
  *width *= density;
  *height *= density;
}

static TestApp *begin(const char *settings) {
  scratch_write("dragline/settings.yaml", settings);
  TestApp *test_app = getenv("PICTURES") ? test_app_begin(1280, 720, QUALITY_HIGH, false)
                                         : test_app_begin(320, 180, QUALITY_LOW, false);
  app_show_title(test_app->app);
  test_app_run(test_app, 0.5);
  return test_app;
}

static void start_playing(TestApp *test_app) {
  test_app_choose(test_app, "Play here", ENTER);
  test_app_choose(test_app, "Start", ENTER);
  assert_null(screens_modal(&test_app->app->screens));
}

TEST(the_lobby_chooses_the_level_and_the_assists_and_the_pause_stops_the_game) {
  TestApp *test_app = begin("");
  test_app_choose(test_app, "Play here", ENTER);
  const Session *session = test_app->app->ui.game->session;
  test_app_run(test_app, 1);
  test_app_screenshot(test_app, "lobby");
  for (int tries = 0; strcmp(session->replica.level->key, "basement") != 0; tries++) {
    assert_at_most(tries, 8);
    test_app_choose(test_app, "Level", KEYBOARD(RIGHT));
  }
  test_app_choose(test_app, "Assists", ENTER);
  test_app_choose(test_app, "No damage", ENTER);
  test_app_screenshot(test_app, "assists");
  test_app_press(test_app, KEYBOARD(ESCAPE));
  test_app_choose(test_app, "Start", ENTER);
  assert_true(!session->replica.welcome.waiting &&
              session->replica.progress.assists == ASSIST_NO_DAMAGE);
  test_app_press(test_app, KEYBOARD(C));
  test_app_press(test_app, KEYBOARD(Q));
  test_app_run(test_app, 1);
  test_app_screenshot(test_app, "play");
  test_app_press(test_app, KEYBOARD(ESCAPE));
  int64_t tick = session->tick;
  test_app_screenshot(test_app, "pause");
  test_app_choose(test_app, "Change level", KEYBOARD(LEFT));
  assert_int_equal(session->tick, tick);
  test_app_press(test_app, ENTER);
  assert_string_equal(test_app_menu(test_app)->title, "Play here");
  test_app_end(test_app);
}

TEST(a_setting_and_a_new_key_work_at_once_and_are_there_next_time) {
  TestApp *test_app = begin("");
  test_app_choose(test_app, "Settings", ENTER);
  test_app_choose(test_app, "Brace", KEYBOARD(RIGHT));
  test_app_choose(test_app, "Field of view", ENTER);
  test_app_type(test_app, "500");
  test_app_press(test_app, ENTER);
  assert_holds(test_app_menu(test_app)->message, "from 40 to 100");
  test_app_press(test_app, KEYBOARD(RIGHT));
  test_app_screenshot(test_app, "settings");
  test_app_choose(test_app, "Keys", ENTER);
  test_app_choose(test_app, "Brace", ENTER);
  test_app_screenshot(test_app, "keys");
  test_app_press(test_app, KEYBOARD(B));
  test_app_end(test_app);

  test_app = begin(file_text(scratch_path("dragline/settings.yaml")));
  start_playing(test_app);
  const Game *game = test_app->app->ui.game;
  assert_near(game->view->camera.lens.fov_degrees, 65, 0);
  for (int presses = 1; presses <= 2; presses++) {
    test_app_press(test_app, KEYBOARD(B));
    assert_int_equal(game->replica->team.characters[0].braced, presses == 1);
  }
  test_app_end(test_app);
}

TEST(a_click_lands_on_its_button_at_any_density_size_and_text_size) {
  static const struct {
    int width, height, density;
    const char *settings;
  } screens[] = {
      {320, 180, 1, ""}, {320, 180, 2, ""}, {200, 300, 2, ""}, {400, 150, 1, "text_size: 140"}};

  for (int i = 0; i < COUNT_OF(screens); i++) {
    TestApp *test_app = begin(screens[i].settings);
    density = screens[i].density;
    SDL_SetWindowSize(SDL_GL_GetCurrentWindow(), screens[i].width, screens[i].height);
    app_draw(test_app->app);
    const Menu *menu = test_app_menu(test_app);
    Rect button = menu_row_rect(menu, 3);
    double points = screens[i].width / canvas_width(test_app->app->ui.canvas);
    SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                          .state = 1,
                                          .button = SDL_BUTTON_LEFT,
                                          .x = (int)((button.x + button.width - 8) * points),
                                          .y = (int)((button.y + button.height / 2) * points)}});
    test_app_run(test_app, 0.1);
    assert_string_equal(test_app_menu(test_app)->title, "Join a game");
    density = 1;
    test_app_end(test_app);
  }
}

static void send_focus(SDL_WindowEventID what) {
  SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = what}});
}

static void send_motion(int dx) {
  SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .xrel = dx}});
}

TEST(losing_focus_lets_go_of_keys_and_coming_back_does_not_jerk_the_camera) {
  TestApp *test_app = begin("invert_x: true\nsensitivity: 2");
  start_playing(test_app);
  const Game *game = test_app->app->ui.game;
  SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = KEYBOARD(W)}}});
  test_app_run(test_app, 0.3);
  assert_at_least(game->replica->team.characters[0].velocity.z, 3);
  send_focus(SDL_WINDOWEVENT_FOCUS_LOST);
  send_motion(50);
  send_motion(50);
  send_focus(SDL_WINDOWEVENT_FOCUS_GAINED);
  send_motion(300);
  test_app_run(test_app, 0.6);
  assert_true(game->view->camera.yaw == 0 && game->replica->team.characters[0].velocity.z == 0);
  send_motion(100);
  test_app_run(test_app, 0.1);
  assert_near(game->view->camera.yaw, 28, 0.001);
  test_app_end(test_app);
}

TEST(a_damaged_settings_file_and_a_bad_address_are_explained) {
  TestApp *test_app = begin("music: loud\nname: Ada");
  assert_holds(test_app_menu(test_app)->text, "settings.yaml:1: music: 'loud' is not allowed");
  assert_string_equal(test_app->app->settings.name, "Ada");
  test_app_screenshot(test_app, "damaged");
  test_app_press(test_app, ENTER);
  test_app_choose(test_app, "Join", ENTER);
  test_app_type(test_app, "ftp://somewhere");
  test_app_press(test_app, ENTER);
  assert_holds(test_app_menu(test_app)->message, "an invite starts with dragline://");
  test_app_screenshot(test_app, "join");
  test_app_end(test_app);
}

TEST(long_and_non_latin_text_stays_in_its_place) {
  static const char *const names[] = {
      "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
      "蜘蛛と蛾の長い長い名前はここで終わらない",
      "Ёжик Ωμέγα שלום مرحبا 🕷🕷🕷",
  };
  TestApp *test_app = begin("text_size: 140\nname: 蜘蛛と蛾の長い長い名前はここで終わらない");
  start_playing(test_app);
  Canvas *canvas = test_app->app->ui.canvas;
  for (int i = 0; i < COUNT_OF(names); i++) {
    TextStyle style = {.size = 17, .rgba = INK, .width = 112};
    assert_between(canvas_text(canvas, 0, 0, style, names[i]), 70, style.width + 1);
    assert_at_least(canvas_paragraph(canvas, 0, 0, style, names[i], 0),
                    canvas_measure(canvas, 17, names[i]) / style.width);
    test_app_press(test_app, KEYBOARD(T));
    test_app_type(test_app, names[i]);
    test_app_press(test_app, ENTER);
    assert_string_equal(test_app->app->ui.game->notices.chat[CHAT_LINES - 1].notice.text, names[i]);
  }
  test_app_press(test_app, KEYBOARD(F3));
  test_app_screenshot(test_app, "names");
  test_app_end(test_app);
}

TEST(the_basement_takes_under_200_draw_calls_and_ends_on_the_finish_menu) {
  scratch_write("dragline/settings.yaml", "");
  TestApp *test_app = getenv("PICTURES") ? test_app_begin(1280, 720, QUALITY_HIGH, true)
                                         : test_app_begin(96, 54, QUALITY_HIGH, true);
  Error error;
  assert_true(app_play_here(test_app->app, "basement", false, &error));
  for (int rounds = 0; !screens_modal(&test_app->app->screens); rounds++) {
    assert_at_most(rounds, 40);
    test_app_run(test_app, 10);
    app_draw(test_app->app);
    assert_between(test_app->app->draw_calls, 10, 199);
  }
  assert_holds(test_app_menu(test_app)->text, "deaths and");
  test_app_screenshot(test_app, "finish");
  test_app_end(test_app);
}

TEST(a_name_is_asked_for_once_and_a_blank_one_is_refused) {
  TestApp *test_app = begin("");
  test_app->app->settings.name[0] = '\0';
  test_app_choose(test_app, "Join a game", ENTER);
  test_app_type(test_app, " \u200b ");
  test_app_press(test_app, ENTER);
  assert_holds(test_app_menu(test_app)->message, "can be seen");
  test_app_type(test_app, "Ada");
  test_app_press(test_app, ENTER);
  assert_string_equal(test_app_menu(test_app)->title, "Join a game");
  assert_holds(file_text(scratch_path("dragline/settings.yaml")), "Ada");

  test_app_choose(test_app, "Join as", ENTER);
  assert_true(test_app->app->ui.entry.spectate);
  test_app_press(test_app, KEYBOARD(ESCAPE));
  test_app_choose(test_app, "Join a game", ENTER);
  assert_string_equal(test_app_menu(test_app)->title, "Join a game");
  assert_false(test_app->app->ui.entry.spectate);
  test_app_end(test_app);
}

TEST(the_arrows_exchange_a_fixed_cast_and_the_build_key_asks_first) {
  TestApp *test_app = begin("");
  test_app_choose(test_app, "Play here", ENTER);
  test_app_choose(test_app, "Player 1", KEYBOARD(RIGHT));
  const Menu *menu = test_app_menu(test_app);
  assert_string_equal(menu->rows[menu->chosen].value, "Moth");
  test_app_choose(test_app, "Bot partner", ENTER);
  test_app_choose(test_app, "Start", ENTER);
  const Game *game = test_app->app->ui.game;
  test_app_run(test_app, 2);
  assert_at_least(game->replica->team.characters[0].position.z, 2);

  test_app_press(test_app, KEYBOARD(B));
  test_app_press(test_app, ENTER);
  assert_false(game->flying);
  test_app_press(test_app, KEYBOARD(B));
  test_app_choose(test_app, "Build", ENTER);
  assert_true(game->flying);
  test_app_end(test_app);
}

TEST(what_an_input_method_composes_is_shown_until_it_is_done) {
  TestApp *test_app = begin("");
  start_playing(test_app);
  test_app_press(test_app, KEYBOARD(T));
  SDL_PushEvent(&(SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "くも"}});
  test_app_run(test_app, 0.1);
  test_app_screenshot(test_app, "composing");
  double composing_x = test_app->app->screens.caret.x;

  test_app_type(test_app, "蛾");
  test_app_screenshot(test_app, "composed");
  assert_at_most(test_app->app->screens.caret.x, composing_x - 10);
  test_app_press(test_app, ENTER);
  const TimedNotice *line = &test_app->app->ui.game->notices.chat[CHAT_LINES - 1];
  assert_string_equal(line->notice.text, "蛾");
  assert_string_equal(line->sender, test_app->app->settings.name);
  test_app_end(test_app);
}

TEST(a_quality_from_the_command_line_is_shown_but_only_the_player_s_choice_is_saved) {
  scratch_write("dragline/settings.yaml", "quality: high");
  TestApp *test_app = test_app_begin(96, 54, QUALITY_LOW, false);
  screens_push(&test_app->app->screens, settings_menu());
  test_app_choose(test_app, "Shake", ENTER);
  assert_holds(file_text(scratch_path("dragline/settings.yaml")), "quality: high");
  test_app_choose(test_app, "Quality", KEYBOARD(F2));
  const Menu *menu = test_app_menu(test_app);
  assert_string_equal(menu->rows[menu->chosen].value, "low");

  test_app_press(test_app, KEYBOARD(RIGHT));
  assert_int_equal(test_app->app->applied_quality, QUALITY_HIGH);
  test_app_press(test_app, KEYBOARD(RIGHT));
  assert_holds(file_text(scratch_path("dragline/settings.yaml")), "quality: low");
  test_app_end(test_app);
}

TEST(a_status_line_stays_in_the_menu_where_it_appeared) {
  TestApp *test_app = begin("");
  App *app = test_app->app;
  test_app_choose(test_app, "Play here", ENTER);
  game_tell(app->ui.game, "For the lobby.");
  test_app_run(test_app, 0.1);
  assert_string_equal(test_app_menu(test_app)->message, "For the lobby.");
  screens_push(&app->screens, levels_menu());
  test_app_run(test_app, 0.1);
  assert_string_equal(test_app_menu(test_app)->message, "");

  game_tell(app->ui.game, "For the list of levels.");
  test_app_run(test_app, 0.1);
  assert_string_equal(test_app_menu(test_app)->message, "For the list of levels.");
  test_app_press(test_app, KEYBOARD(ESCAPE));
  assert_string_equal(test_app_menu(test_app)->message, "");
  test_app_end(test_app);
}

TEST(the_longest_error_is_shown_whole_even_in_large_text) {
  TestApp *test_app = begin("text_size: 140");
  test_app_choose(test_app, "Play here", ENTER);
  Error error = {0};
  for (int i = 0; i < 100; i++)
    text_append(error.text, sizeof error.text, "a long path ");
  game_tell(test_app->app->ui.game, error.text);
  test_app_run(test_app, 0.1);
  test_app_screenshot(test_app, "long-error");

  const Menu *menu = test_app_menu(test_app);
  assert_string_equal(menu->message, error.text);
  Canvas *canvas = test_app->app->ui.canvas;
  Rect last_row = menu_row_rect(menu, menu->first_shown + menu->shown_count - 1);
  TextStyle style = {.size = 15, .width = last_row.width};
  int lines = canvas_paragraph(canvas, 0, 0, style, menu->message, 0);
  assert_at_most(last_row.y + menu->row_pitch + lines * style.size * LINE_SPACING,
                 canvas_height(canvas));
  test_app_end(test_app);
}

// Draws part of the HUD on white, and gives the share of `area` that is dark.
static double dark_share_on_white(TestApp *test_app, void (*draw)(const Ui *ui), Rect area) {
  enum { WIDTH = 320, HEIGHT = 180, UNITS_PER_PIXEL = 4 };

  Canvas *canvas = test_app->app->ui.canvas;
  canvas_begin(canvas, HEIGHT * UNITS_PER_PIXEL, WIDTH, HEIGHT);
  canvas_rect(canvas, (Rect){0, 0, canvas_width(canvas), canvas_height(canvas)}, 0, 0xffffffff);
  draw(&test_app->app->ui);
  canvas_finish(canvas);

  unsigned char *pixels = renderer_read_pixels(WIDTH, HEIGHT);
  int dark = 0;
  int all = 0;
  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      if (rect_holds(area, x * UNITS_PER_PIXEL, (HEIGHT - 1 - y) * UNITS_PER_PIXEL)) {
        dark += pixels[3 * (y * WIDTH + x) + 1] < 90;
        all++;
      }
  free(pixels);
  return (double)dark / all;
}

static void draw_key_list(const Ui *ui) {
  hud_draw_key_list(ui->canvas, &(KeyRow){"P", "pause"}, 1);
}

TEST(the_clock_and_the_crumbs_can_be_read_on_white_and_no_list_of_keys_covers_them) {
  TestApp *test_app = test_app_begin(320, 180, QUALITY_LOW, false);
  Error error;
  assert_true(app_play_here(test_app->app, "workbench", false, &error));
  test_app_run(test_app, 0.5);
  app_draw(test_app->app);
  Rect clock = {1200, 24, 52, 20};
  Rect crumbs = {1180, 56, 72, 16};
  assert_at_least(dark_share_on_white(test_app, hud_draw_progress, clock), 0.3);
  assert_at_least(dark_share_on_white(test_app, hud_draw_progress, crumbs), 0.3);
  assert_near(dark_share_on_white(test_app, draw_key_list, crumbs), 0, 0);
  test_app_end(test_app);
}

TEST(a_gamepad_can_close_the_chat_line) {
  TestApp *test_app = begin("");
  App *app = test_app->app;
  start_playing(test_app);
  test_app_press(test_app, KEYBOARD(T));
  assert_non_null(screens_modal(&app->screens));
  screens_handle(&app->screens, &app->ui, &(DeviceEvent){.type = DEVICE_PRESS, .key = PAD(B)});
  assert_null(screens_modal(&app->screens));
  test_app_end(test_app);
}
