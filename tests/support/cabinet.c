#include "tests/support/cabinet.h"

#include <stdlib.h>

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

Cabinet *cabinet_begin(int width, int height, Quality quality, bool autoplay) {
  scratch_path(""); // The user's own folders are never touched.
  setenv("SDL_VIDEODRIVER", "offscreen", 1);
  Cabinet *cabinet = memory_alloc(1, sizeof *cabinet);
  cabinet->embedded.patient = true;
  Error error;
  AppConfig config = {.window = {width, height, .hidden = true},
                      .quality = (int)quality,
                      .hello = {.seats = 1},
                      .predict = true,
                      .autoplay = autoplay,
                      .backend = embedded_backend(&cabinet->embedded)};
  cabinet->app = app_create(&config, &error);
  if (!cabinet->app)
    give_up(error.text);
  return cabinet;
}

void cabinet_end(Cabinet *cabinet) {
  app_destroy(cabinet->app);
  free(cabinet);
}

void cabinet_run(Cabinet *cabinet, double seconds) {
  for (int frame = 0; frame < ticks_from_seconds(seconds); frame++)
    app_update(cabinet->app, FRAME_US);
}

void cabinet_press(Cabinet *cabinet, Key key) {
  for (int down = 1; down >= 0; down--) {
    SDL_Event event = {
        .key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {.scancode = (SDL_Scancode)key}}};
    if (key >= KEY_MOUSE)
      event = (SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                     .state = down,
                                     .button = key - KEY_MOUSE}};
    SDL_PushEvent(&event);
  }
  cabinet_run(cabinet, 0.3);
}

void cabinet_type(Cabinet *cabinet, const char *text) {
  while (*text) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    text_copy(event.text.text, sizeof event.text.text, text);
    text += strlen(event.text.text);
    SDL_PushEvent(&event);
  }
  cabinet_run(cabinet, 0.1);
}

const Menu *cabinet_menu(const Cabinet *cabinet) {
  const Screen *top = screens_modal(&cabinet->app->screens);
  if (!top || top->type->draw != menu_draw)
    give_up("no menu is open");
  return (const Menu *)top;
}

void cabinet_choose(Cabinet *cabinet, const char *label, Key key) {
  cabinet_run(cabinet, 0.05);
  const Menu *menu = cabinet_menu(cabinet);
  for (int tries = 0; strncmp(menu->rows[menu->chosen].label, label, strlen(label)) != 0; tries++) {
    if (tries > menu->count) {
      fprintf(stderr, "in the menu \"%s\" (%s), no row is: ", menu->title, menu->text);
      give_up(label);
    }
    cabinet_press(cabinet, KEYBOARD(DOWN));
  }
  cabinet_press(cabinet, key);
}

void cabinet_look(Cabinet *cabinet, const char *name) {
  char path[PATH_SIZE];
  Error error;
  const char *folder = getenv("PICTURES");
  text_format(path, sizeof path, "%s/%s.png", folder ? folder : scratch_path(""), name);
  if (!app_save_screenshot(cabinet->app, path, &error))
    give_up(error.text);
}
