#include "client/app/app.h"

#include <stdlib.h>

#include "client/app/app_records.h"
#include "client/app/app_settings.h"
#include "client/app/commands.h"
#include "client/editor/builder.h"
#include "client/game/model_packing.h"
#include "client/platform/png_file.h"
#include "client/view/scenery.h"

static const double MIN_CANVAS_WIDTH = 760;

App *app_create(const AppConfig *config, Error *error) {
  App *app = memory_alloc(1, sizeof *app);
  app->config = *config;
  app->worker = app->autosave.worker = worker_create();
  app_load_settings(app);
  app->hub = hub_make(&app->settings.bindings);
  app->ui = (Ui){.hub = &app->hub,
                 .settings = &app->settings,
                 .server_browser = &app->server_browser,
                 .identity = &app->identity,
                 .mutes = &app->mutes,
                 .is_browser = config->is_browser,
                 .entry = {.seats = 1}};
  app_load_records(app);
  mutes_load(&app->mutes);
  if (identity_load(&app->identity, &app->identity_fault))
    app->identity_fault.text[0] = '\0';

  if ((app->window = window_open(&config->window, error)) && app_apply_settings(app, error) &&
      (app->ui.canvas = canvas_create(error))) {
    app->screens = (ScreenStack){.canvas = app->ui.canvas, .cues = &app->ui.cues};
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
  name_lookup_release(app->lookup);
  worker_destroy(app->worker);
  server_browser_release(&app->server_browser);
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
                  MIN_CANVAS_WIDTH / aspect(app));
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
    app_save_settings(app);
  }
  hub_take(&app->hub, event, !screens_modal(&app->screens));
  screens_handle(&app->screens, &app->ui, event);
  commands_run(app);
}

// The listener stands where the players are, and faces the way that the camera does.
static void play_sounds(App *app) {
  Game *game = app->ui.game;
  double volume = app->settings.volume / 1e4;
  Listener listener = {.ear = transform_at(VEC_ZERO),
                       .effects = volume * app->settings.effects,
                       .music = volume * app->settings.music};
  if (game) {
    listener.ear = game->view->camera.lens.transform;
    listener.ear.origin = game->view->camera.focus;
    for (int i = 0; i < game->view->cues.count && app->mode != MODE_TITLE; i++)
      cues_add(&app->ui.cues, game->view->cues.at[i]);
    game->view->cues.count = 0;
  }
  if (game_is_visible(game)) {
    listener.environment = &game->replica->level->environment;
    listener.mood = app->mode == MODE_TITLE ? (Mood){0} : game->view->mood;
  }
  mixer_play(app->mixer, &app->ui.cues, &listener);
  app->ui.cues.count = 0;
}

// Takes a level's own models from the replica, and goes on loading. A warning about a model waits
// until there is a game to show it in, and until the last message has gone.
static void update_models(App *app) {
  Error warning;
  const Replica *replica = app->ui.game ? app->ui.game->replica : NULL;
  if (replica && app->shared_models_version != replica->models_seen) {
    models_share(app->models, encoder_bytes(&replica->models));
    app->shared_models_version = replica->models_seen;
  }
  models_update(app->models, false);
  app->ui.loading_model = models_loading(app->models);
  if (app->mode != MODE_TITLE && game_is_visible(app->ui.game) && !game_answer(app->ui.game) &&
      !app->config.window.hidden && models_take_warning(app->models, &warning))
    game_tell(app->ui.game, warning.text);
}

static void place_input_method(App *app) {
  int width;
  int height;
  window_point_size(app->window, &width, &height);
  double points = height / canvas_units_high(app);
  Rect caret = app->screens.caret;
  window_place_text_input(app->window, (int)(caret.x * points), (int)(caret.y * points),
                          (int)(caret.height * points));
}

void app_update(App *app, int64_t elapsed_us) {
  app->ui.now_us += elapsed_us;
  app->hub.seconds = (double)app->ui.now_us / MICROSECONDS;

  // Take the input.
  DeviceEvent event;
  while (devices_next(&app->devices, &event))
    take_event(app, &event);
  const Screen *modal = screens_modal(&app->screens);
  app->devices.pointer_jumped |=
      window_capture_mouse(app->window, !screens_free_pointer(&app->screens));
  window_accept_text(app->window, modal && modal->takes_text);
  if (modal && modal->takes_text)
    place_input_method(app);
  if (modal)
    hub_release_all(&app->hub);

  // Advance the game, unless a menu has paused it.
  Game *game = app->ui.game;
  if (modal && modal->pauses && MODES[app->mode].can_pause && game_is_visible(game))
    elapsed_us = 0;
  app->game_us += elapsed_us;
  double seconds = (double)elapsed_us / MICROSECONDS;
  if (game) {
    if (MODES[app->mode].runs_server)
      app->config.backend.update_server(app->config.backend.context, app->game_us);
    game_update(game, app->game_us, seconds, aspect(app));
    if (modal && modal->opaque && game_is_visible(game) && !game->view->posing)
      camera_make_room(&game->view->camera);
  }

  // Let the screens react.
  worker_collect(app->worker);
  update_models(app);
  joining_update(app);
  flow_watch_game(app);
  screens_update(&app->screens, &app->ui, seconds);
  commands_run(app);
  play_sounds(app);
}

// One of `count` equal strips of the window.
static Viewport choose_viewport(const App *app, int index, int count) {
  int width;
  int height;
  window_pixel_size(app->window, &width, &height);
  Viewport viewport = {
      .left = index * (width / count), .width = (width + count - 1) / count, .height = height};

  int most_wide;
  int most_high;
  double scale = 1;
  if (app->settings.fullscreen && settings_resolution(&app->settings, &most_wide, &most_high))
    scale = real_min(most_high / real_max(height, 1), 1);
  viewport.scene_width = (int)real_max(viewport.width * scale, 1);
  viewport.scene_height = (int)real_max(viewport.height * scale, 1);
  return viewport;
}

// Fills the draw list for one picture. A split screen has two.
static void list_picture(App *app, int picture) {
  const Game *game = app->ui.game;
  if (game_is_visible(game)) {
    int levels =
        game->replica->levels_seen + game->replica->edits_seen + models_changes(app->models);
    if (app->scenery_version != levels)
      scenery_build(app->renderer, app->models, game->replica->level);
    app->scenery_version = levels;
    draw_list_clear(&app->draw_list);
    game_draw(game, picture, &app->draw_list);
    if (app->ui.builder && replica_may_build(game->replica))
      builder_draw(app->ui.builder, &app->draw_list);
  } else if (app->scenery_version == 0) { // Between two runs of one game, the last view stays.
    renderer_clear_scenery(app->renderer);
    draw_list_clear(&app->draw_list);
    app->draw_list.lens = camera_make().lens;
  }
}

void app_draw(App *app) {
  int count = game_is_visible(app->ui.game) ? view_picture_count(app->ui.game->view) : 1;
  app->draw_calls = 1; // The canvas's.
  for (int picture = 0; picture < count; picture++) {
    list_picture(app, picture);
    renderer_set_pictures(app->renderer, models_pictures(app->models));
    app->draw_calls +=
        renderer_draw(app->renderer, &app->draw_list, choose_viewport(app, picture, count));
  }

  int width;
  int height;
  window_pixel_size(app->window, &width, &height);
  canvas_begin(app->ui.canvas, canvas_units_high(app), width, height);
  screens_draw(&app->screens, &app->ui);
  canvas_finish(app->ui.canvas);
}

bool app_save_screenshot(App *app, const char *path, Error *error) {
  int width;
  int height;
  window_pixel_size(app->window, &width, &height);

  // Drawing finds out which models are needed, and a picture must have them all.
  int changes = models_changes(app->models);
  app_draw(app);
  models_update(app->models, true);
  if (models_changes(app->models) != changes)
    app_draw(app);

  unsigned char *pixels = renderer_read_pixels(width, height);
  bool written = png_file_write(path, pixels, width, height, error);
  free(pixels);
  return written;
}
