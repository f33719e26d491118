#include "client/app/app.h"

#include <stdlib.h>

#include "client/app/app_flow.h"
#include "client/editor/builder.h"
#include "client/screens/menus.h"
#include "client/view/scenery.h"
#include "common/os/folders.h"

static const double LEAST_CANVAS_WIDTH = 760;

static void settings_path(char path[PATH_SIZE]) {
  user_path(path, USER_CONFIG, "settings.yaml");
}

static bool use_quality(App *app, Quality quality, Error *error) {
  bool coarse = quality == QUALITY_LOW;
  if (app->models ? !models_reload(app->models, coarse, error)
                  : !(app->models = models_load(coarse, error)))
    return false;
  app->draw_list.solid.library = app->models;
  app->draw_list.solid.coarse = coarse;
  Renderer *renderer = renderer_create(quality, error);
  if (!renderer)
    return false;
  renderer_destroy(app->renderer);
  app->renderer = renderer;
  app->quality = quality;
  app->levels_built = 0;
  return true;
}

static bool use_settings(App *app, Error *error) {
  const Settings *settings = &app->settings;
  app->hub.toggles =
      (settings->brace ? 1U << ACTION_BRACE : 0) | (settings->reel ? 1U << ACTION_REEL : 0);
  window_set_fullscreen(app->window, settings->fullscreen);
  Quality quality = (Quality)settings->quality;
  if (!app->renderer)
    return use_quality(app, app->config.quality < 0 ? quality : (Quality)app->config.quality,
                       error);
  bool changed = quality != app->chosen_quality;
  app->chosen_quality = quality;
  return !changed || quality == app->quality || use_quality(app, quality, error);
}

void app_keep_settings(App *app) {
  char path[PATH_SIZE];
  Error error;
  settings_path(path);
  if (!use_settings(app, &error) ||
      (!app->cannot_save && !settings_save(&app->settings, path, &error))) {
    app->cannot_save = true; // Once is enough to say so.
    screens_push(&app->screens, trouble_menu("Settings are not kept", error.text));
  }
}

App *app_create(const AppConfig *config, Error *error) {
  App *app = memory_alloc(1, sizeof *app);
  char path[PATH_SIZE];
  settings_path(path);
  app->config = *config;
  app->worker = worker_create();
  if (settings_load(&app->settings, path, &app->settings_fault))
    app->settings_fault.text[0] = '\0';
  app->chosen_quality = (Quality)app->settings.quality;
  app->hub = hub_make(&app->settings.bindings);
  app->ui = (Ui){.hub = &app->hub,
                 .settings = &app->settings,
                 .browser = &app->browser,
                 .entry = {.seats = 1}};
  if ((app->window = window_open(&config->window, error)) && use_settings(app, error) &&
      (app->ui.canvas = canvas_create(error))) {
    app->mixer = config->window.hidden ? NULL : mixer_create();
    return app;
  }
  app_destroy(app);
  return NULL;
}

void app_destroy(App *app) {
  if (!app)
    return;
  flow_end_game(app);
  worker_destroy(app->worker);
  browser_release(&app->browser);
  mixer_destroy(app->mixer);
  draw_list_release(&app->draw_list);
  models_destroy(app->models);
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

static double canvas_units_high(const App *app) {
  return real_max(CANVAS_USUAL_HEIGHT * 100 / app->settings.text_size,
                  LEAST_CANVAS_WIDTH / aspect(app));
}

// The mouse is measured in points, which on a dense screen are not pixels.
static void take_event(App *app, DeviceEvent *event) {
  int width;
  int height;
  window_point_size(app->window, &width, &height);
  event->x *= canvas_units_high(app) / real_max(height, 1);
  event->y *= canvas_units_high(app) / real_max(height, 1);
  app->done |= event->type == DEVICE_QUIT;
  if (event->type == DEVICE_PRESS && event->key == KEYBOARD(F11) && !event->repeat) {
    app->settings.fullscreen = !app->settings.fullscreen;
    app_keep_settings(app);
  }
  hub_take(&app->hub, event, !screens_modal(&app->screens));
  screens_handle(&app->screens, &app->ui, event);
  flow_obey(app);
}

// Sounds are heard from where the players are, with the camera's left and right.
static void play_sounds(App *app) {
  Game *game = app->ui.game;
  Transform ear = transform_at(VEC_ZERO);
  if (game) {
    ear = game->view->camera.lens.transform;
    ear.origin = game->view->camera.focus;
    for (int i = 0; i < game->view->cues.count && app->mode != MODE_TITLE; i++)
      cues_add(&app->ui.cues, game->view->cues.at[i]);
    game->view->cues.count = 0;
  }
  double volume = app->settings.volume / 1e4;
  mixer_play(app->mixer, &app->ui.cues, &ear, volume * app->settings.effects,
             volume * app->settings.music);
  app->ui.cues.count = 0;
}

void app_update(App *app, int64_t elapsed_us) {
  app->ui.now_us += elapsed_us;
  DeviceEvent event;
  while (devices_next(&app->devices, &event))
    take_event(app, &event);
  const Screen *modal = screens_modal(&app->screens);
  app->devices.pointer_jumped |=
      window_capture_mouse(app->window, !screens_free_pointer(&app->screens));
  window_accept_text(app->window, modal && modal->takes_text);
  if (modal)
    hub_release_all(&app->hub);

  Game *game = app->ui.game;
  if (modal && modal->pauses && (app->mode == MODE_LOCAL || app->mode == MODE_REPLAY) &&
      game_is_visible(game))
    elapsed_us = 0;
  app->game_us += elapsed_us;
  double seconds = (double)elapsed_us / MICROSECONDS;
  if (game) {
    if (app->mode < MODE_JOINED)
      app->config.backend.update_server(app->config.backend.context, app->game_us);
    game_update(game, app->game_us, seconds, aspect(app));
    if (modal && modal->opaque && game_is_visible(game) && !game->view->posing)
      camera_make_room(&game->view->camera);
  }
  worker_collect(app->worker);
  flow_watch_game(app);
  screens_update(&app->screens, &app->ui, seconds);
  flow_obey(app);
  play_sounds(app);
}

void app_draw(App *app) {
  const Game *game = app->ui.game;
  if (game_is_visible(game)) {
    int levels = game->session->levels_seen + game->session->edits_seen;
    if (app->levels_built != levels)
      scenery_build(app->renderer, app->models, game->session->level);
    app->levels_built = levels;
    draw_list_clear(&app->draw_list);
    game_draw(game, &app->draw_list);
    if (builder_is_active(app->ui.builder))
      builder_draw(app->ui.builder, &app->draw_list);
  } else if (app->levels_built == 0) { // Between two runs of one game, the last view stays.
    renderer_clear_scenery(app->renderer);
    draw_list_clear(&app->draw_list);
    app->draw_list.lens = camera_make().lens;
  }
  int width;
  int height;
  window_pixel_size(app->window, &width, &height);
  app->draw_calls = renderer_draw(app->renderer, &app->draw_list, width, height) + 1;
  canvas_begin(app->ui.canvas, canvas_units_high(app) * aspect(app), canvas_units_high(app));
  screens_draw(&app->screens, &app->ui);
  canvas_finish(app->ui.canvas);
}

bool app_save_screenshot(App *app, const char *path, Error *error) {
  int width;
  int height;
  window_pixel_size(app->window, &width, &height);
  app_draw(app);
  unsigned char *pixels = renderer_read_pixels(width, height);
  bool written = image_write_png(path, pixels, width, height, error);
  free(pixels);
  return written;
}
