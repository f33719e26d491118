#include "tests/support/test_app.h"

#include <stdlib.h>

#include "client/app/app_flow.h"
#include "client/ui/menu_state.h"
#include "common/base/text.h"
#include "tests/support/scratch.h"

enum { FRAME_US = 16667 };

// Graphics drivers keep memory until the very end.
const char *__asan_default_options(void); // NOLINT(bugprone-reserved-identifier)

const char *__asan_default_options(void) { // NOLINT(bugprone-reserved-identifier)
  return "detect_leaks=0";
}

static void give_up(const char *why) {
  fprintf(stderr, "%s\n", why);
  abort();
}

TestApp *test_app_begin(int width, int height, Quality quality, bool autoplay) {
  scratch_path(""); // The user's own folders are never touched.
  setenv("SDL_VIDEODRIVER", "offscreen", 1);
  TestApp *test_app = memory_alloc(1, sizeof *test_app);
  test_app->embedded.waits_for_jobs = true;
  Error error;
  AppConfig config = {.window = {width, height, .hidden = true},
                      .quality = (int)quality,
                      .hello = {.seats = 1},
                      .predict = true,
                      .autoplay = autoplay,
                      .backend = embedded_backend(&test_app->embedded)};
  test_app->app = app_create(&config, &error);
  if (!test_app->app)
    give_up(error.text);
  if (app_needs_name(test_app->app))
    text_copy(test_app->app->settings.name, PLAYER_NAME_SIZE, "Tester");
  return test_app;
}

void test_app_end(TestApp *test_app) {
  app_destroy(test_app->app);
  free(test_app);
}

void test_app_run(TestApp *test_app, double seconds) {
  for (int frame = 0; frame < ticks_from_seconds(seconds); frame++)
    app_update(test_app->app, FRAME_US);
}

void test_app_press(TestApp *test_app, Key key) {
  for (int down = 1; down >= 0; down--) {
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                               .keysym = {.scancode = (SDL_Scancode)key,
                                          .sym = SDL_GetKeyFromScancode((SDL_Scancode)key)}}};
    if (key >= KEY_MOUSE)
      event = (SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                     .state = down,
                                     .button = key - KEY_MOUSE}};
    SDL_PushEvent(&event);
  }
  test_app_run(test_app, 0.3);
}

void test_app_type(TestApp *test_app, const char *text) {
  while (*text) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    text_copy(event.text.text, sizeof event.text.text, text);
    text += strlen(event.text.text);
    SDL_PushEvent(&event);
  }
  test_app_run(test_app, 0.1);
}

const Menu *test_app_menu(const TestApp *test_app) {
  const Screen *top = screens_modal(&test_app->app->screens);
  if (!top || top->type->draw != menu_draw)
    give_up("no menu is open");
  return (const Menu *)top;
}

void test_app_choose(TestApp *test_app, const char *label, Key key) {
  test_app_run(test_app, 0.05);
  const Menu *menu = test_app_menu(test_app);
  for (int tries = 0; strncmp(menu->rows[menu->chosen].label, label, strlen(label)) != 0; tries++) {
    if (tries > menu->count) {
      fprintf(stderr, "in the menu \"%s\" (%s), no row is: ", menu->title, menu->text);
      give_up(label);
    }
    test_app_press(test_app, KEYBOARD(DOWN));
  }
  test_app_press(test_app, key);
}

void test_app_screenshot(TestApp *test_app, const char *name) {
  char path[PATH_SIZE];
  Error error;
  const char *folder = getenv("PICTURES");
  text_format(path, sizeof path, "%s/%s.png", folder ? folder : scratch_path(""), name);
  if (!app_save_screenshot(test_app->app, path, &error))
    give_up(error.text);
}
