#include "client/app/app_settings.h"

#include "client/screens/menus.h"
#include "common/os/folders.h"

static void settings_path(char path[PATH_SIZE]) {
  user_path(path, USER_CONFIG, "settings.yaml");
}

// Makes a renderer of the chosen quality. If that fails, the old one and its setting stay.
static bool apply_quality(App *app, Error *error) {
  Quality quality = (Quality)app->settings.quality;
  if (app->renderer && quality == app->applied_quality)
    return true;
  Renderer *renderer = renderer_create(quality, error);
  if (!renderer) {
    app->settings.quality = (int32_t)app->applied_quality;
    return false;
  }

  // A quality given on the command line is not saved, but the player's own choice is.
  if (app->renderer)
    app->saved_quality = quality;
  renderer_destroy(app->renderer);
  app->renderer = renderer;
  app->applied_quality = quality;

  // The models and the scenery are made again, in the detail that suits it.
  bool coarse = quality == QUALITY_LOW;
  if (!app->models)
    app->models = models_create(coarse);
  models_set_coarse(app->models, coarse);
  app->draw_list.solid.library = app->ui.models = app->models;
  app->draw_list.solid.coarse = coarse;
  app->scenery_version = 0;
  app->shared_models_version = -1;
  return true;
}

static void apply_window_settings(App *app) {
  const Settings *settings = &app->settings;
  int width;
  int height;
  window_set_fullscreen(app->window, settings->fullscreen);
  window_set_vsync(app->window, settings->vsync);
  if (settings->resolution != app->applied_resolution &&
      settings_resolution(settings, &width, &height))
    window_set_size(app->window, width, height);
  app->applied_resolution = settings->resolution;
}

bool app_apply_settings(App *app, Error *error) {
  const Settings *settings = &app->settings;
  app->hub.toggles =
      (settings->brace ? 1U << ACTION_BRACE : 0) | (settings->reel ? 1U << ACTION_REEL : 0);
  app->hub.dead_zone = settings->dead_zone / 100.0;
  apply_window_settings(app);
  return apply_quality(app, error);
}

void app_save_settings(App *app) {
  Error error;
  if (!app_apply_settings(app, &error))
    screens_push(&app->screens, error_menu("That setting did not work", error.text));

  char path[PATH_SIZE];
  settings_path(path);
  Settings saved = app->settings;
  saved.quality = (int32_t)app->saved_quality;
  if (!app->cannot_save && !settings_save(&saved, path, &error)) {
    app->cannot_save = true; // Once is enough to say so.
    screens_push(&app->screens, error_menu("Settings are not kept", error.text));
  }
}

void app_load_settings(App *app) {
  char path[PATH_SIZE];
  settings_path(path);
  if (settings_load(&app->settings, path, &app->settings_fault))
    app->settings_fault.text[0] = '\0';
  app->saved_quality = (Quality)app->settings.quality;
  if (app->config.quality >= 0)
    app->settings.quality = app->config.quality;
  if (app->config.has_own_size || app->config.window.hidden)
    app->applied_resolution = app->settings.resolution;
}
