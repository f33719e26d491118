#include "client/app/app_settings.h"

#include "client/screens/menus.h"
#include "common/os/folders.h"

static void settings_path(char path[PATH_SIZE]) {
  user_path(path, USER_CONFIG, "settings.yaml");
}

static bool set_quality(App *app, Quality quality, Error *error) {
  bool coarse = quality == QUALITY_LOW;
  if (!app->models)
    app->models = models_create(coarse);
  models_set_coarse(app->models, coarse);
  app->draw_list.solid.library = app->ui.models = app->models;
  app->draw_list.solid.coarse = coarse;
  Renderer *renderer = renderer_create(quality, error);
  if (!renderer)
    return false;
  renderer_destroy(app->renderer);
  app->renderer = renderer;
  app->quality = quality;
  app->levels_built = 0;
  app->models_shared = -1;
  return true;
}

static void apply_window_settings(App *app) {
  const Settings *settings = &app->settings;
  int width;
  int height;
  window_set_fullscreen(app->window, settings->fullscreen);
  window_set_vsync(app->window, settings->vsync);
  if (settings->resolution != app->chosen_resolution &&
      settings_resolution(settings, &width, &height))
    window_set_size(app->window, width, height);
  app->chosen_resolution = settings->resolution;
}

bool app_apply_settings(App *app, Error *error) {
  const Settings *settings = &app->settings;
  app->hub.toggles =
      (settings->brace ? 1U << ACTION_BRACE : 0) | (settings->reel ? 1U << ACTION_REEL : 0);
  app->hub.dead_zone = settings->dead_zone / 100.0;
  apply_window_settings(app);
  Quality quality = (Quality)settings->quality;
  if (!app->renderer)
    return set_quality(app, app->config.quality < 0 ? quality : (Quality)app->config.quality,
                       error);
  bool changed = quality != app->chosen_quality;
  app->chosen_quality = quality;
  return !changed || quality == app->quality || set_quality(app, quality, error);
}

void app_save_settings(App *app) {
  char path[PATH_SIZE];
  Error error;
  settings_path(path);
  if (!app_apply_settings(app, &error) ||
      (!app->cannot_save && !settings_save(&app->settings, path, &error))) {
    app->cannot_save = true; // Once is enough to say so.
    screens_push(&app->screens, error_menu("Settings are not kept", error.text));
  }
}

void app_load_settings(App *app) {
  char path[PATH_SIZE];
  settings_path(path);
  if (settings_load(&app->settings, path, &app->settings_fault))
    app->settings_fault.text[0] = '\0';
  app->chosen_quality = (Quality)app->settings.quality;
  if (app->config.has_own_size || app->config.window.hidden)
    app->chosen_resolution = app->settings.resolution;
}
