// dragline: the game.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "client/app/app.h"
#include "client/app/embedded_server.h"
#include "client/app/highlights.h"
#include "common/base/text.h"
#include "common/content/level_files.h"
#include "common/options/options.h"
#include "common/os/clock.h"
#include "common/os/folders.h"
#include "common/os/signals.h"

#define PROGRAM "dragline"

enum {
  SHORTEST_FRAME_US = 2000, // Where the driver does not wait for the screen.
  TICK_US = 16667,
  FRAME_TICKS = 3, // Between the pictures of --frames.
  MIN_SIZE = 64,
  MAX_SIZE = 8192,
};

typedef struct Options {
  bool local, autoplay, no_predict, spectate, private_room, creative;
  char join[INVITE_MESSAGE_SIZE], level[PATH_SIZE], room[NAME_SIZE], name[PLAYER_NAME_SIZE],
      size[32];
  int32_t players, quality, frames;
  char screenshot[PATH_SIZE], highlights[PATH_SIZE];
  char password[PASSWORD_SIZE], replay[PATH_SIZE];
  int64_t at_tick;
} Options;

enum { TAG_QUALITY = 12 };

static const Field fields[] = {
    FIELD(1, Options, local, .help = "Play here, with every character on this machine."),
    FIELD(2, Options, join, .unit = "ADDRESS", .flags = FIELD_ANY_TEXT,
          .help = "Play on a server: host[:port], or an invite."),
    FIELD(3, Options, level, .unit = "LEVEL", .flags = FIELD_PATH,
          .help = "A level's name; with --local, also a file."),
    FIELD(4, Options, room, .unit = "CODE", .flags = FIELD_NAME,
          .help = "Join this room. Default: any free seat."),
    FIELD_AS(5, "private", Options, private_room,
             .help = "Open a new room that only its code can join."),
    FIELD(6, Options, name, .unit = "NAME",
          .help = "What others see. Default: as in the settings."),
    FIELD(7, Options, players, .initial = {1}, RANGE(1, SEATS_MAX),
          .help = "With --join, how many play on this machine."),
    FIELD(8, Options, spectate, .help = "With --join, only watch."),
    FIELD(9, Options, no_predict, .help = "Draw only what the server has confirmed."),
    FIELD(10, Options, autoplay, .help = "Let bots drive this machine's characters."),
    FIELD(11, Options, size, .unit = "WxH",
          .help =
              "The window's size, in place of the resolution in the settings. Default: 1280x720."),
    FIELD(TAG_QUALITY, Options, quality, .choices = quality_names, .unit = "low|high",
          .help = "Low drops anti-aliasing, soft shadows and bloom. Default: as in the settings."),
    FIELD(13, Options, screenshot, .unit = "FILE.png", .flags = FIELD_PATH,
          .help = "Write one picture, then exit. Needs no display."),
    FIELD(14, Options, at_tick, ANY_TICK,
          .help = "The room's tick for --screenshot; or where --replay starts."),
    FIELD(15, Options, frames, .initial = {1}, RANGE(1, 10000),
          .help = "Write this many numbered pictures, 20 a second."),
    FIELD(16, Options, highlights, .unit = "DIR", .flags = FIELD_PATH,
          .help = "Write a picture of each kind of move; exit at the finish."),
    FIELD(17, Options, creative, .help = "Start as a builder. Default level: sandbox."),
    FIELD(18, Options, password, .unit = "TEXT", .help = "The server's password, or the room's."),
    FIELD(19, Options, replay, .unit = "FILE", .flags = FIELD_PATH, .help = "Watch a replay."),
};
static const FieldTable table = FIELD_TABLE(Options, fields);

static const Command command = {
    .program = PROGRAM,
    .usage = "Usage: dragline                                 the menu\n"
             "       dragline --local [--level LEVEL]         play here\n"
             "       dragline --join ADDRESS [--room CODE]    play online\n"
             "       dragline INVITE                          play online, by way of the lobby\n"
             "       dragline --replay FILE                   watch a recorded game",
    .table = &table,
    .takes_operands = true,
};

static bool read_size(const char *text, WindowConfig *window, Error *error) {
  char *end;
  long width = strtol(text, &end, 10);
  long height = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
  if (*end || width < MIN_SIZE || width > MAX_SIZE || height < MIN_SIZE || height > MAX_SIZE)
    return error_set(error,
                     "--size: '%s' is not allowed; it takes WIDTHxHEIGHT, each from %d to %d", text,
                     MIN_SIZE, MAX_SIZE);
  window->width = (int)width;
  window->height = (int)height;
  return true;
}

static bool check_level(const Options *options, Hello *hello, Error *error) {
  if (options->join[0]) { // The server's levels are its own; only a name crosses the wire.
    text_copy(hello->level, sizeof hello->level, options->level);
    text_lower(hello->level);
    return strspn(hello->level, NAME_LETTERS) == strlen(options->level) ||
           error_set(error, "--level: with --join it takes the name of one of the server's levels");
  }
  Level *level = level_load(options->level, error);
  Route route = {0};
  bool ok = level && (!options->autoplay || (route_load(&route, options->level, error) &&
                                             route_fits(&route, level, error)));
  route_release(&route);
  level_destroy(level);
  return ok;
}

static bool configure(Options *options, AppConfig *config, Address *address, Error *error) {
  // Refuse options that do not go together.
  if (options->local && options->join[0])
    return error_set(error, "give --local or --join, not both");
  if (!options->join[0] && (options->room[0] || options->spectate || options->private_room))
    return error_set(error, "--room, --private and --spectate need --join");
  if (options->replay[0] && (options->local || options->join[0] || options->level[0] ||
                             options->autoplay || options->creative))
    return error_set(error,
                     "--replay goes without --local, --join, --level, --autoplay and --creative");
  if (options->at_tick && !options->screenshot[0] && !options->replay[0])
    return error_set(error, "--at-tick needs --screenshot or --replay");
  if (options->highlights[0] && !options->autoplay && !options->join[0])
    return error_set(error, "--highlights needs --autoplay or --join");

  // Fill in what the options imply.
  if (options->creative && !options->level[0] && !options->room[0])
    text_copy(options->level, sizeof options->level, EMPTY_LEVEL);
  options->local |= !options->join[0] && (options->level[0] || options->autoplay);
  if (options->local && !options->level[0])
    text_copy(options->level, sizeof options->level, FIRST_LEVEL);

  *config = (AppConfig){
      .window = {.hidden = options->screenshot[0] || options->highlights[0]},
      .quality = options->quality,
      .hello = {.seats = options->players,
                .private_room = options->private_room,
                .spectate = options->spectate},
      .has_own_size = options->size[0],
      .predict = !options->no_predict,
      .autoplay = options->autoplay,
  };
  text_copy(config->hello.name, sizeof config->hello.name, options->name);
  text_copy(config->hello.room, sizeof config->hello.room, options->room);
  text_copy(config->hello.password, PASSWORD_SIZE, options->password);
  if (options->room[0] || options->private_room || strstr(options->join, "://"))
    text_copy(config->hello.room_password, PASSWORD_SIZE, options->password);
  return read_size(options->size[0] ? options->size : "1280x720", &config->window, error) &&
         (!options->join[0] || address_find(address, options->join, error)) &&
         (!options->level[0] || check_level(options, &config->hello, error));
}

static int64_t last_picture_tick(const Options *options) {
  return options->at_tick + (int64_t)(options->frames - 1) * FRAME_TICKS;
}

static Replay *open_replay(const Options *options, Error *error) {
  Replay *replay = replay_load(options->replay, error);
  if (!replay)
    return NULL;
  if (last_picture_tick(options) > replay->last_tick) {
    error_write(error, "--at-tick: %s %s at tick %" PRId64, options->replay,
                replay->contents.cut_short ? "was cut short" : "ends", replay->last_tick);
    replay_destroy(replay);
    return NULL;
  }
  if (replay->contents.cut_short)
    program_fail(PROGRAM, EXIT_DONE, "%s was cut short; it plays up to tick %" PRId64,
                 options->replay, replay->last_tick);
  return replay;
}

// For a picture it starts a little earlier, so that the rope and the camera have settled.
static void watch(App *app, Replay *replay, const Options *options) {
  app_watch(app, replay);
  playback_seek(app->ui.game->playback,
                (double)(options->at_tick - (options->screenshot[0] ? TICKS_PER_SECOND : 0)));
}

static void save_picture(App *app, const char *path) {
  if (!app_save_screenshot(app, path, &app->error))
    app->done = app->failed = true;
}

static void take_screenshots(App *app, const Options *options, int *taken) {
  const Game *game = app->ui.game;
  bool is_over = game && game->playback && playback_is_at_end(game->playback);
  int64_t due_tick = options->at_tick + (int64_t)*taken * FRAME_TICKS;
  if (!game_is_visible(game) || (!is_over && game->view->render_state.moment.tick < due_tick))
    return;
  char path[PATH_SIZE + 16];
  int stem =
      (int)strlen(options->screenshot) - (text_ends_with(options->screenshot, ".png") ? 4 : 0);
  text_format(path, sizeof path, "%.*s-%04d.png", stem, options->screenshot, *taken);
  save_picture(app, options->frames > 1 ? path : options->screenshot);
  app->done |= ++*taken == options->frames;
}

static void take_highlights(App *app, const Options *options, Highlights *highlights) {
  const char *name = highlights_spot(highlights, app->ui.game);
  if (!name)
    return;
  char path[PATH_SIZE + NAME_SIZE];
  text_format(path, sizeof path, "%s/%s.png", options->highlights, name);
  save_picture(app, path);
  app->done |= highlights->finished;
}

// A window that nobody sees needs only as many updates as the game has ticks.
static int64_t shortest_frame_us(const App *app) {
  if (app->config.window.hidden || window_is_minimised(app->window))
    return TICK_US / 2;
  return app->settings.frame_cap > 0 ? MICROSECONDS / app->settings.frame_cap : SHORTEST_FRAME_US;
}

// For pictures of a game on this machine, time is simulated, and nothing else is drawn.
static void run(App *app, const Options *options, const Pilot *pilot) {
  bool hidden = app->config.window.hidden;
  bool real_time = !hidden || options->join[0];
  Highlights highlights = {0};
  int screenshots = 0;
  for (int64_t last_us = clock_now_us(); !app->done && !program_should_stop();) {
    if (real_time)
      clock_sleep_until(last_us + shortest_frame_us(app));
    int64_t now_us = real_time ? clock_now_us() : last_us + TICK_US;
    app_update(app, now_us - last_us);
    last_us = now_us;
    if (options->autoplay && pilot->failed) {
      app->error = pilot->error;
      app->done = app->failed = true;
    }
    if (app->done)
      break;
    if (options->screenshot[0])
      take_screenshots(app, options, &screenshots);
    if (options->highlights[0])
      take_highlights(app, options, &highlights);
    if (hidden || window_is_minimised(app->window))
      continue;
    app_draw(app);
    window_present(app->window);
  }
}

int main(int argc, char **argv) {
  // Read the command line. An operand is an invite.
  Options options;
  Arguments arguments = options_parse(&command, &options, argc - 1, argv + 1);
  if (arguments.operand_count > 1 ||
      (arguments.operand_count == 1 && (options.join[0] || !strstr(arguments.operands[0], "://"))))
    return program_fail(PROGRAM, EXIT_BAD_INPUT, "unexpected '%.60s'; see --help",
                        arguments.operands[arguments.operand_count - 1]);
  if (arguments.operand_count == 1)
    text_copy(options.join, sizeof options.join, arguments.operands[0]);
  if (!option_given(&arguments, TAG_QUALITY))
    options.quality = -1;
  Error error;
  AppConfig config;
  Address address;
  Replay *replay = NULL;
  if (!configure(&options, &config, &address, &error) ||
      (options.replay[0] && !(replay = open_replay(&options, &error))))
    return program_fail(PROGRAM, EXIT_BAD_INPUT, "%s", error.text);

  // Open the window, and start what was asked for.
  EmbeddedServer embedded = {.waits_for_jobs = config.window.hidden};
  config.backend = embedded_backend(&embedded);
  program_catch_stop();
  App *app = app_create(&config, &error);
  if (!app) {
    replay_destroy(replay);
    return program_fail(PROGRAM, EXIT_FAILED, "%s", error.text);
  }
  app->creative = options.creative;
  app->from_menu = arguments.operand_count == 1; // A clicked invite has no terminal to complain to.
  if (app->from_menu)
    app->ui.entry = config.hello;
  if (replay)
    watch(app, replay, &options);
  else if (options.local)
    app->failed = !app_play_here(app, options.level, false, &app->error);
  else if (app->from_menu && !config.window.hidden && app_needs_name(app))
    app_join_once_named(app, options.join);
  else if (options.join[0])
    app->failed = !app_join(app, &address, &app->error);
  else
    app_show_title(app);

  // Play, and report.
  if (!app->failed)
    run(app, &options, &embedded.pilot);
  for (Error warning; models_take_warning(app->models, &warning);)
    program_fail(PROGRAM, EXIT_DONE, "%s", warning.text);
  int status = app->failed ? program_fail(PROGRAM, EXIT_FAILED, "%s", app->error.text) : EXIT_DONE;
  app_destroy(app);
  return status;
}
