#include "client/app/app_flow.h"

#include <string.h>

#include "client/app/app_records.h"
#include "client/editor/build_screens.h"
#include "client/editor/builder.h"
#include "client/screens/dialogue_screen.h"
#include "client/screens/menus.h"
#include "client/screens/play_screen.h"
#include "client/screens/watch_screen.h"
#include "common/base/text.h"
#include "common/content/level_files.h"

enum { CELEBRATION_TICKS = 2 * TICKS_PER_SECOND, TITLE_LOOP_TICKS = 4 * TICKS_PER_SECOND };

// A builder first looks down on the level from behind its first seat.
static const Vec3 BUILDER_VANTAGE = {-1, 11.5, -12};
static const double BUILDER_PITCH = -30;

void flow_end_game(App *app) {
  // A game that is connected gives its seat up. Otherwise the server keeps it for a while.
  const Session *session = app->ui.game ? app->ui.game->session : NULL;
  if (session && session->connection.status == SESSION_PLAYING)
    stored_seat_forget(&app->seat);
  stored_seat_release(&app->seat);
  autosave_end_sitting(&app->autosave);

  screens_clear(&app->screens);
  builder_destroy(app->ui.builder);
  app->ui.builder = NULL;
  game_destroy(app->ui.game);
  app->ui.game = NULL;
  app->ui.invite[0] = app->ui.link[0] = '\0';
  app->ui.reach = (Reach){0};
  app->config.backend.stop_server(app->config.backend.context);
  app->scenery_version = 0;
  app->finished_run = app->shared_models_version = -1;
  app->lobby_shown = app->is_server_remembered = app->has_begun_building = app->resumes_checkpoint =
      false;
}

void flow_begin_game(App *app, Mode mode, Link *link, GameConfig *config, const char *level) {
  const Backend *backend = &app->config.backend;

  // Fill in what to ask of the server.
  const char *name = app->config.hello.name[0] ? app->config.hello.name : app->settings.name;
  text_copy(config->hello.name, sizeof config->hello.name, name);
  config->hello.lobby =
      app->from_menu && mode != MODE_TITLE && !app->creative && !app->config.skips_lobby;
  app->config.skips_lobby &= mode == MODE_TITLE;
  config->hello.creative = app->creative;
  config->hello.journal = MODES[mode].is_played;

  // Fill in what the game takes from the app.
  text_copy(config->level, sizeof config->level,
            mode == MODE_JOINED || !strpbrk(level, "/.") ? "" : level);
  config->settings = &app->settings;
  config->mutes = &app->mutes;
  if (MODES[mode].is_online)
    config->identity = &app->identity;
  config->predict = app->config.predict && !config->hello.spectate;
  if (app->config.autoplay || mode == MODE_TITLE)
    config->autopilot = backend->make_autopilot(backend->context, level);
  else if (MODES[mode].is_played && !config->hello.spectate)
    config->records = &app->records;

  // Start the game, and stack its screens from the bottom up.
  app->mode = mode;
  app->ui.game = game_create(config, link, &app->hub);
  app->ui.game->is_local = MODES[mode].runs_server;
  if (mode == MODE_TITLE)
    return;

  screens_push(&app->screens, play_screen_create());
  if (mode != MODE_REPLAY) // The timeline is in its place.
    screens_push(&app->screens, dialogue_screen_create());
  screens_push(&app->screens, build_screen_create());
  if (config->hello.spectate)
    screens_push(&app->screens, watch_screen_create());
  app->ui.builder = builder_create(app->ui.game, app->models, backend->review);
}

static bool start_embedded_game(App *app, Mode mode, const char *level, Error *error) {
  flow_end_game(app);
  const Hosting *hosting = mode == MODE_HOSTING ? &app->ui.hosting : NULL;
  Link *link =
      app->config.backend.start_server(app->config.backend.context, level, hosting, &app->address,
                                       mode == MODE_TITLE || app->config.autoplay, error);
  if (!link)
    return false;
  GameConfig config = {.server = "this machine's server", .hello = {.seats = mode == MODE_HOSTING}};
  flow_begin_game(app, mode, link, &config, level);
  return true;
}

bool app_play_here(App *app, const char *level, bool with_friends, Error *error) {
  return start_embedded_game(app, with_friends ? MODE_HOSTING : MODE_LOCAL, level, error);
}

void app_watch(App *app, Replay *replay) {
  flow_end_game(app);
  GameConfig config = {.server = "the replay", .hello = {.spectate = true}, .replay = replay};
  flow_begin_game(app, MODE_REPLAY, NULL, &config, "");
}

static void offer_rejoin(App *app) {
  StoredSeat seat;
  app->ui.rejoin[0] = '\0';
  if (stored_seat_take(&seat, NULL, NULL))
    address_format(&seat.address, app->ui.rejoin, sizeof app->ui.rejoin);
  stored_seat_release(&seat);
}

// Behind the title menu, bots play the first level.
void app_show_title(App *app) {
  Error unplayable;
  char level[PATH_SIZE];
  level_locate_shipped(FIRST_LEVEL, level); // Only the shipped one is sure to have a route.
  app->creative = false;
  start_embedded_game(app, MODE_TITLE, level, &unplayable);
  offer_rejoin(app);
  app->mode = MODE_TITLE;
  app->from_menu = true;
  screens_push(&app->screens, title_menu());
}

bool app_needs_name(const App *app) {
  return !app->config.hello.name[0] && !settings_has_name(&app->settings);
}

void app_join_once_named(App *app, const char *invite) {
  app_show_title(app);
  screens_push(&app->screens, name_menu(COMMAND_JOIN, invite));
}

void flow_report_trouble(App *app, Error error) {
  app->error = error;
  if (!app->from_menu) {
    app->done = app->failed = true;
    return;
  }
  app_show_title(app);
  screens_push(&app->screens, error_menu("That didn't work", error.text));
}

bool flow_is_in_lobby(const App *app) {
  return game_is_visible(app->ui.game) && app->ui.game->replica->welcome.waiting &&
         app->ui.game->replica->welcome.seats;
}

static void watch_lobby(App *app, const Session *session) {
  if (!game_is_visible(app->ui.game))
    return;
  bool wanted = flow_is_in_lobby(app) &&
                !session->replica.seats[replica_first_seat(&session->replica)].ready &&
                !app->ui.game->config.autopilot.play;
  if (wanted && app->resumes_checkpoint) {
    // With no saved checkpoint the level starts afresh, and the refusal is not worth showing.
    app->ui.game->ignored_answer = ANSWER_CANNOT_RESUME;
    game_request(app->ui.game, &(Request){.type = REQUEST_RESUME});
    game_request(app->ui.game, &(Request){.type = REQUEST_READY, .value = true});
    app->resumes_checkpoint = false;
  } else if (wanted && !app->lobby_shown) {
    screens_push(&app->screens, lobby_menu());
  }
  app->lobby_shown = session->replica.welcome.waiting && (wanted || app->lobby_shown);
}

static void watch_builder(App *app, const Session *session) {
  Game *game = app->ui.game;
  if (!app->creative || app->has_begun_building || !game_is_visible(game) ||
      !replica_may_build(&session->replica))
    return;
  app->has_begun_building = true;
  game_fly(game, true);
  const Level *level = session->replica.level;
  Transform start = transform_rotated(level->seats[0].at, (Vec3){0, level->info.facing, 0});
  game->fly = (FlyCamera){.at = transform_point(&start, BUILDER_VANTAGE),
                          .yaw = level->info.facing,
                          .pitch = BUILDER_PITCH};
}

static void watch_finish(App *app, Session *session) {
  int64_t since_finish =
      replica_has_team(&session->replica) && session->replica.progress.finish_tick
          ? session->tick - session->replica.progress.finish_tick
          : 0;
  if (since_finish < (app->mode == MODE_TITLE ? TITLE_LOOP_TICKS : CELEBRATION_TICKS) ||
      app->finished_run == session->replica.welcome.run)
    return;
  if (app->mode != MODE_TITLE && story_is_telling(&app->ui.game->story))
    return; // The menu would cover the last lines.
  app->finished_run = session->replica.welcome.run;
  if (app->mode == MODE_TITLE)
    session_request(session, &(Request){.type = REQUEST_AGAIN});
  else
    screens_push(&app->screens, finish_menu());
  if (app->mode != MODE_TITLE && session->replica.level->info.ends_story)
    screens_push(&app->screens, credits_screen_create());
}

static void watch_edits(App *app, const Session *session) {
  autosave_update(&app->autosave, &session->replica);
  if (app->autosave.failure.text[0])
    game_tell(app->ui.game, app->autosave.failure.text);
  app->autosave.failure.text[0] = '\0';
}

// Tells the player, once, what was wrong with a file that was read at the start.
static void report_damage(App *app, const char *title, Error *fault, const char *outcome) {
  if (!fault->text[0])
    return;
  char text[MENU_TEXT_SIZE];
  text_format(text, sizeof text, "%s. %s", fault->text, outcome);
  screens_push(&app->screens, error_menu(title, text));
  fault->text[0] = '\0';
}

static void report_startup_faults(App *app) {
  report_damage(app, "A setting was not read", &app->settings_fault,
                "The rest are in use, and the file was copied to settings.yaml.damaged");
  report_damage(app, "A record was not read", &app->records_fault,
                "The file was copied to records.yaml.damaged");
  if (app->identity_fault.text[0] && app->mode == MODE_JOINED && game_is_visible(app->ui.game)) {
    error_write_before(&app->identity_fault, "You have a new id, which will not be kept: ");
    game_tell(app->ui.game, app->identity_fault.text);
    app->identity_fault.text[0] = '\0';
  }
}

void flow_watch_game(App *app) {
  report_startup_faults(app);
  const Game *game = app->ui.game;
  if (!game)
    return;

  const Error *failure = game_failure(game);
  if (game->session)
    watch_edits(app, game->session);
  if (!failure && game->session) {
    watch_lobby(app, game->session);
    watch_builder(app, game->session);
    watch_finish(app, game->session);
    app_keep_records(app);
  } else if (app->from_menu && game->session &&
             game->session->connection.refusal == REFUSED_HOST_LEFT) {
    app_show_title(app);
    screens_push(&app->screens, error_menu("The game is over", "The host has ended it"));
  } else if (failure && app->mode != MODE_TITLE) {
    flow_report_trouble(app, *failure);
  }
}
