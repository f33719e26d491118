// The real screens, worked by events. With PICTURES set to a folder, it leaves a picture of each.
#include <stdlib.h>

#include "client/ui/menu_state.h"
#include "common/base/text.h"
#include "tests/support/cabinet.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define ENTER KEYBOARD(RETURN)

static int density = 1;

// Stands in for SDL's own, to make a screen with more pixels than points.
void SDL_GL_GetDrawableSize(SDL_Window *window, int *width, int *height) {
  SDL_GetWindowSize(window, width, height);
  *width *= density;
  *height *= density;
}

static Cabinet *begin(const char *settings) {
  scratch_write("dragline/settings.yaml", settings);
  Cabinet *cabinet = getenv("PICTURES") ? cabinet_begin(1280, 720, QUALITY_HIGH, false)
                                        : cabinet_begin(320, 180, QUALITY_LOW, false);
  app_show_title(cabinet->app);
  cabinet_run(cabinet, 0.5);
  return cabinet;
}

static void start_playing(Cabinet *cabinet) {
  cabinet_choose(cabinet, "Play here", ENTER);
  cabinet_choose(cabinet, "Start", ENTER);
  assert_null(screens_modal(&cabinet->app->screens));
}

TEST(the_lobby_chooses_the_level_and_the_assists_and_the_pause_stops_the_game) {
  Cabinet *cabinet = begin("");
  cabinet_choose(cabinet, "Play here", ENTER);
  const Session *session = cabinet->app->ui.game->session;
  cabinet_run(cabinet, 1);
  cabinet_look(cabinet, "lobby");
  for (int tries = 0; strcmp(session->level->key, "basement") != 0; tries++) {
    assert_at_most(tries, 8);
    cabinet_choose(cabinet, "Level", KEYBOARD(RIGHT));
  }
  cabinet_choose(cabinet, "Assists", ENTER);
  cabinet_choose(cabinet, "No damage", ENTER);
  cabinet_look(cabinet, "assists");
  cabinet_press(cabinet, KEYBOARD(ESCAPE));
  cabinet_choose(cabinet, "Start", ENTER);
  assert_true(!session->welcome.waiting && session->progress.assists == ASSIST_NO_DAMAGE);
  cabinet_press(cabinet, KEYBOARD(C));
  cabinet_press(cabinet, KEYBOARD(Q));
  cabinet_run(cabinet, 1);
  cabinet_look(cabinet, "play");
  cabinet_press(cabinet, KEYBOARD(ESCAPE));
  int64_t tick = session->tick;
  cabinet_look(cabinet, "pause");
  cabinet_choose(cabinet, "Change level", KEYBOARD(LEFT));
  assert_int_equal(session->tick, tick);
  cabinet_press(cabinet, ENTER);
  assert_string_equal(cabinet_menu(cabinet)->title, "Play here");
  cabinet_end(cabinet);
}

TEST(a_setting_and_a_new_key_work_at_once_and_are_there_next_time) {
  Cabinet *cabinet = begin("");
  cabinet_choose(cabinet, "Settings", ENTER);
  cabinet_choose(cabinet, "Brace", KEYBOARD(RIGHT));
  cabinet_choose(cabinet, "Field of view", ENTER);
  cabinet_type(cabinet, "500");
  cabinet_press(cabinet, ENTER);
  assert_holds(cabinet_menu(cabinet)->complaint, "from 40 to 100");
  cabinet_press(cabinet, KEYBOARD(RIGHT));
  cabinet_choose(cabinet, "Quality", KEYBOARD(LEFT));
  cabinet_look(cabinet, "settings");
  cabinet_choose(cabinet, "Keys", ENTER);
  cabinet_choose(cabinet, "Brace", ENTER);
  cabinet_look(cabinet, "keys");
  cabinet_press(cabinet, KEYBOARD(B));
  cabinet_end(cabinet);

  cabinet = begin(file_text(scratch_path("dragline/settings.yaml")));
  start_playing(cabinet);
  const Game *game = cabinet->app->ui.game;
  assert_near(game->view->camera.lens.fov_degrees, 65, 0);
  for (int presses = 1; presses <= 2; presses++) {
    cabinet_press(cabinet, KEYBOARD(B));
    assert_int_equal(game->session->server_team.characters[0].braced, presses == 1);
  }
  cabinet_end(cabinet);
}

TEST(a_click_lands_on_its_button_at_any_density_size_and_text_size) {
  static const struct {
    int width, height, density;
    const char *settings;
  } screens[] = {
      {320, 180, 1, ""}, {320, 180, 2, ""}, {200, 300, 2, ""}, {400, 150, 1, "text_size: 140"}};

  for (int i = 0; i < COUNT_OF(screens); i++) {
    Cabinet *cabinet = begin(screens[i].settings);
    density = screens[i].density;
    SDL_SetWindowSize(SDL_GL_GetCurrentWindow(), screens[i].width, screens[i].height);
    app_draw(cabinet->app);
    const Menu *menu = cabinet_menu(cabinet);
    Rect button = menu_row_rect(menu, 2);
    double points = screens[i].width / canvas_width(cabinet->app->ui.canvas);
    SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                          .state = 1,
                                          .button = SDL_BUTTON_LEFT,
                                          .x = (int)((button.x + button.width - 8) * points),
                                          .y = (int)((button.y + button.height / 2) * points)}});
    cabinet_run(cabinet, 0.1);
    assert_string_equal(cabinet_menu(cabinet)->title, "Join a game");
    density = 1;
    cabinet_end(cabinet);
  }
}

static void send_focus(SDL_WindowEventID what) {
  SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = what}});
}

static void send_motion(int dx) {
  SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .xrel = dx}});
}

TEST(losing_focus_lets_go_of_keys_and_coming_back_does_not_jerk_the_camera) {
  Cabinet *cabinet = begin("invert_x: true\nsensitivity: 2");
  start_playing(cabinet);
  const Game *game = cabinet->app->ui.game;
  SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = KEYBOARD(W)}}});
  cabinet_run(cabinet, 0.3);
  assert_at_least(game->session->server_team.characters[0].velocity.z, 3);
  send_focus(SDL_WINDOWEVENT_FOCUS_LOST);
  send_motion(50);
  send_motion(50);
  send_focus(SDL_WINDOWEVENT_FOCUS_GAINED);
  send_motion(300);
  cabinet_run(cabinet, 0.6);
  assert_true(game->view->camera.yaw == 0 &&
              game->session->server_team.characters[0].velocity.z == 0);
  send_motion(100);
  cabinet_run(cabinet, 0.1);
  assert_near(game->view->camera.yaw, 28, 0.001);
  cabinet_end(cabinet);
}

TEST(a_damaged_settings_file_and_a_bad_address_are_explained) {
  Cabinet *cabinet = begin("music: loud\nname: Ada");
  assert_holds(cabinet_menu(cabinet)->text, "settings.yaml:1: music: 'loud' is not allowed");
  assert_string_equal(cabinet->app->settings.name, "Ada");
  cabinet_look(cabinet, "damaged");
  cabinet_press(cabinet, ENTER);
  cabinet_choose(cabinet, "Join", ENTER);
  cabinet_type(cabinet, "http://somewhere");
  cabinet_press(cabinet, ENTER);
  assert_holds(cabinet_menu(cabinet)->complaint, "an invite starts with dragline://");
  cabinet_look(cabinet, "join");
  cabinet_end(cabinet);
}

TEST(long_and_non_latin_text_stays_in_its_place) {
  static const char *const names[] = {
      "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
      "蜘蛛と蛾の長い長い名前はここで終わらない",
      "Ёжик Ωμέγα שלום مرحبا 🕷🕷🕷"};
  Cabinet *cabinet = begin("text_size: 140\nname: 蜘蛛と蛾の長い長い名前はここで終わらない");
  start_playing(cabinet);
  Canvas *canvas = cabinet->app->ui.canvas;
  for (int i = 0; i < COUNT_OF(names); i++) {
    TextStyle style = {.size = 17, .rgba = INK, .width = 112};
    assert_between(canvas_text(canvas, 0, 0, style, names[i]), 70, style.width + 1);
    assert_at_least(canvas_paragraph(canvas, 0, 0, style, names[i], 0),
                    canvas_measure(canvas, 17, names[i]) / style.width);
    cabinet_press(cabinet, KEYBOARD(T));
    cabinet_type(cabinet, names[i]);
    cabinet_press(cabinet, ENTER);
    assert_string_equal(cabinet->app->ui.game->chat[CHAT_LINES - 1].notice.text, names[i]);
  }
  cabinet_press(cabinet, KEYBOARD(F3));
  cabinet_look(cabinet, "names");
  cabinet_end(cabinet);
}

TEST(the_basement_takes_under_200_draw_calls_and_ends_on_the_finish_menu) {
  scratch_write("dragline/settings.yaml", "");
  Cabinet *cabinet = getenv("PICTURES") ? cabinet_begin(1280, 720, QUALITY_HIGH, true)
                                        : cabinet_begin(96, 54, QUALITY_HIGH, true);
  Error error;
  assert_true(app_play_here(cabinet->app, "basement", false, &error));
  for (int client_kind = 0; !screens_modal(&cabinet->app->screens); client_kind++) {
    assert_at_most(client_kind, 40);
    cabinet_run(cabinet, 10);
    app_draw(cabinet->app);
    assert_between(cabinet->app->draw_calls, 10, 199);
  }
  assert_holds(cabinet_menu(cabinet)->text, "deaths and");
  cabinet_look(cabinet, "finish");
  cabinet_end(cabinet);
}
