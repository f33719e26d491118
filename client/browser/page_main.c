// The game in a browser. The page has the loop, and calls in for each frame.
#include <SDL.h>

#include "client/app/app.h"
#include "client/app/embedded_server.h"
#include "client/browser/page.h"
#include "client/browser/page_link.h"

static EmbeddedServer embedded;
static App *app;
static double last_ms;

static void join_link(const char *link) {
  Address address;
  Error error;
  if (!address_find(&address, link, &error)) {
    flow_report_trouble(app, error);
    return;
  }
  page_link_set_server(&address);
  if (app_needs_name(app))
    app_join_once_named(app, link);
  else if (!app_join(app, &address, &error))
    flow_report_trouble(app, error);
}

const char *page_start(const char *link, const char *name, bool autoplays, int quality) {
  static Error error;
  // The page's style decides the canvas's size.
  AppConfig config = {.window = {.width = 1280, .height = 720},
                      .quality = quality,
                      .hello = {.seats = 1},
                      .has_own_size = true,
                      .predict = true,
                      .autoplay = autoplays,
                      .is_browser = true,
                      .skips_lobby = name[0],
                      .backend = embedded_backend(&embedded)};
  text_copy(config.hello.name, sizeof config.hello.name, name);
  text_to_one_line(config.hello.name);
  app = app_create(&config, &error);
  if (!app)
    return error.text;

  app->from_menu = true;
  const char *fragment = strchr(link, '#');
  if (fragment && fragment[1])
    join_link(link);
  else
    app_show_title(app);
  return NULL;
}

// While the tab is hidden, only a game with other players goes on.
void page_step(double now_ms, bool draws) {
  int64_t elapsed_us = last_ms > 0 ? (int64_t)((now_ms - last_ms) * 1000) : 0;
  last_ms = now_ms;
  if (!draws && !MODES[app->mode].is_online)
    return;
  app_update(app, elapsed_us);
  if (draws)
    app_draw(app);
  const Screen *modal = screens_modal(&app->screens);
  page_report(app->error.text, app->seat.path, modal && modal->takes_text,
              screens_free_pointer(&app->screens));
  app->error.text[0] = '\0';
}

void page_press_key(bool pastes) {
  SDL_Keysym key = {.scancode = SDL_SCANCODE_ESCAPE, .sym = SDLK_ESCAPE};
  if (pastes)
    key = (SDL_Keysym){.scancode = SDL_SCANCODE_V, .sym = SDLK_v, .mod = KMOD_LCTRL};
  SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = key}});
  SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = key}});
}
