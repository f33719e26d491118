#include "client/ui/app.h"

#include <stdlib.h>

#include "client/ui/app_flow.h"
#include "client/view/scenery.h"

App *app_create(const AppConfig *config, Error *error) {
  App *app = memory_take(1, sizeof *app);
  app->config = *config;
  app->hub = hub_make(&default_bindings);
  app->ui.hub = &app->hub;
  app->window = window_open(&config->window, error);
  app->renderer = app->window ? renderer_create(config->quality, error) : NULL;
  app->ui.canvas = app->renderer ? canvas_create(error) : NULL;
  if (app->ui.canvas)
    return app;
  app_destroy(app);
  return NULL;
}

void app_destroy(App *app) {
  if (!app)
    return;
  flow_end_game(app);
  stage_release(&app->stage);
  canvas_destroy(app->ui.canvas);
  renderer_destroy(app->renderer);
  window_close(app->window);
  free(app);
}

static double aspect(const App *app) {
  int width;
  int height;
  window_pixel_size(app->window, &width, &height);
  return real_max(width, 1) / real_max(height, 1);
}

static void take_event(App *app, DeviceEvent *event) {
  int width;
  int height;
  window_point_size(app->window, &width, &height);
  event->x *= CANVAS_HEIGHT / real_max(height, 1);
  event->y *= CANVAS_HEIGHT / real_max(height, 1);
  app->done |= event->type == DEVICE_QUIT;
  if (event->type == DEVICE_PRESS && event->key == KEYBOARD(F11) && !event->repeat)
    window_toggle_fullscreen(app->window);
  hub_take(&app->hub, event, !screens_modal(&app->screens));
  screens_handle(&app->screens, &app->ui, event);
  flow_obey(app);
}

void app_update(App *app, int64_t elapsed_us) {
  DeviceEvent event;
  while (devices_next(&app->devices, &event))
    take_event(app, &event);

  const Screen *modal = screens_modal(&app->screens);
  window_capture_mouse(app->window, !modal);
  window_accept_text(app->window, modal && modal->takes_text);
  if (modal)
    hub_release_all(&app->hub);
  Game *game = app->ui.game;
  bool paused = modal && app->mode == MODE_LOCAL && game_is_visible(game) &&
                !game->session->progress.finish_tick;
  if (paused)
    elapsed_us = 0;
  app->game_us += elapsed_us;

  double seconds = (double)elapsed_us / MICROSECONDS;
  if (game) {
    if (app->mode != MODE_JOINED)
      app->config.backend.update_server(app->config.backend.context, app->game_us);
    game_update(game, app->game_us, seconds, aspect(app));
  }
  screens_update(&app->screens, &app->ui, seconds);
  flow_watch_game(app);
}

void app_draw(App *app) {
  const Game *game = app->ui.game;
  stage_clear(&app->stage);
  if (game_is_visible(game)) {
    if (app->levels_built != game->session->levels_seen)
      scenery_build(app->renderer, game->session->level);
    app->levels_built = game->session->levels_seen;
    game_draw(game, &app->stage);
  } else if (app->levels_built == 0) { // Between two runs of one game, the last view stays.
    renderer_clear_scenery(app->renderer);
    app->stage.lens = camera_make().lens;
  }
  int width;
  int height;
  window_pixel_size(app->window, &width, &height);
  app->draw_calls = renderer_draw(app->renderer, &app->stage, width, height) + 1;
  canvas_begin(app->ui.canvas, aspect(app));
  screens_draw(&app->screens, &app->ui);
  canvas_finish(app->ui.canvas);
}

bool app_save_picture(App *app, const char *path, Error *error) {
  int width;
  int height;
  window_pixel_size(app->window, &width, &height);
  app_draw(app);
  unsigned char *pixels = renderer_read_pixels(width, height);
  bool written = image_write_png(path, pixels, width, height, error);
  free(pixels);
  return written;
}
