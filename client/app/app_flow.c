#include "client/app/app_flow.h"

#include "client/editor/build_screens.h"
#include "client/editor/builder.h"
#include "client/screens/chat_screen.h"
#include "client/screens/dialogue_screen.h"
#include "client/screens/menus.h"
#include "client/screens/play_screen.h"
#include "client/screens/watch_screen.h"
#include "common/base/text.h"
#include "common/content/level_files.h"
#include "common/os/folders.h"
#include "proto/link/memory_link.h"
#include "proto/link/secure_link.h"

enum { CELEBRATION_TICKS = 2 * TICKS_PER_SECOND, TITLE_LOOP_TICKS = 4 * TICKS_PER_SECOND };

static const double BUILDER_HEIGHT = 3; // Above where a player's camera starts.

void flow_end_game(App *app) {
  screens_clear(&app->screens);
  builder_destroy(app->ui.builder);
  app->ui.builder = NULL;
  game_destroy(app->ui.game);
  app->ui.game = NULL;
  app->ui.invite[0] = '\0';
  app->config.backend.stop_server(app->config.backend.context);
  app->levels_built = 0;
  app->finished_run = -1;
  app->lobby_shown = app->remembered = app->flown = false;
}

static void begin_game(App *app, Mode mode, Link *link, GameConfig *config, const char *level) {
  const Backend *backend = &app->config.backend;
  const char *name = app->config.hello.name[0] ? app->config.hello.name : app->settings.name;
  text_copy(config->hello.name, sizeof config->hello.name, name);
  config->hello.lobby = app->from_menu && mode != MODE_TITLE && !app->creative;
  config->hello.creative = app->creative;
  config->hello.journal = mode != MODE_TITLE && mode != MODE_REPLAY;
  config->settings = &app->settings;
  config->predict = app->config.predict && !config->hello.spectate;
  if (app->config.autoplay || mode == MODE_TITLE)
    config->autopilot = backend->make_autopilot(backend->context, level);
  app->mode = mode;
  app->ui.game = game_create(config, link, &app->hub);
  if (mode == MODE_TITLE)
    return;
  screens_push(&app->screens, play_screen_create());
  if (mode != MODE_REPLAY) // The timeline is in its place.
    screens_push(&app->screens, dialogue_screen_create());
  screens_push(&app->screens, build_screen_create());
  if (config->hello.spectate)
    screens_push(&app->screens, watch_screen_create());
  app->ui.builder = builder_create(app->ui.game, app->models);
}

static bool embed(App *app, Mode mode, const char *level, Error *error) {
  flow_end_game(app);
  app->address = (Address){.port = mode == MODE_HOSTING ? DEFAULT_PORT : 0};
  Link *link = app->config.backend.start_server(app->config.backend.context, level, &app->address,
                                                mode == MODE_TITLE || app->config.autoplay, error);
  if (!link)
    return false;
  GameConfig config = {.server = "this machine's server", .hello = {.seats = mode == MODE_HOSTING}};
  begin_game(app, mode, link, &config, level);
  return true;
}

bool app_play_here(App *app, const char *level, bool with_friends, Error *error) {
  return embed(app, with_friends ? MODE_HOSTING : MODE_LOCAL, level, error);
}

bool app_join(App *app, const Address *address, Error *error) {
  flow_end_game(app);
  Link *link = secure_link_client(address, error);
  if (!link)
    return false;
  app->address = *address;
  GameConfig config = {.hello = app->config.hello};
  if (app->from_menu)
    config.hello = app->ui.entry;
  text_format(config.server, sizeof config.server, "%s:%d", address->host, address->port);
  if (address->room[0] && !config.hello.room[0])
    text_copy(config.hello.room, sizeof config.hello.room, address->room);
  begin_game(app, MODE_JOINED, link, &config, "");
  return true;
}

void app_watch(App *app, Replay *replay) {
  flow_end_game(app);
  GameConfig config = {.server = "the replay", .hello = {.spectate = true}, .replay = replay};
  begin_game(app, MODE_REPLAY, memory_link_listen(1), &config, ""); // A link to nowhere.
}

static bool watch_saved(App *app, const char *name, Error *error) {
  char path[PATH_SIZE];
  user_path(path, USER_DATA, REPLAY_FOLDER "/");
  text_append(path, sizeof path, name);
  Replay *replay = replay_load(path, error);
  if (replay)
    app_watch(app, replay);
  return replay != NULL;
}

// Behind it, bots play the first level.
void app_show_title(App *app) {
  Error unplayable;
  app->creative = false;
  embed(app, MODE_TITLE, FIRST_LEVEL, &unplayable);
  app->mode = MODE_TITLE;
  app->from_menu = true;
  screens_push(&app->screens, title_menu());
}

static void report_trouble(App *app, Error error) {
  if (!app->from_menu) {
    app->done = app->failed = true;
    app->error = error;
    return;
  }
  app_show_title(app);
  screens_push(&app->screens, trouble_menu("That didn't work", error.text));
}

static bool is_in_lobby(const App *app) {
  return game_is_visible(app->ui.game) && app->ui.game->session->welcome.waiting &&
         app->ui.game->session->welcome.seats;
}

static bool obey(App *app, UiCommand command, const char *text, Error *error) {
  static Screen *(*const screens[COMMAND_COUNT])(void) = {[COMMAND_BROWSE] = join_menu,
                                                          [COMMAND_REPLAYS] = replays_menu,
                                                          [COMMAND_BEST_TIMES] = best_times_menu,
                                                          [COMMAND_SETTINGS] = settings_menu,
                                                          [COMMAND_KEYS] = keys_menu,
                                                          [COMMAND_ASSISTS] = assists_menu,
                                                          [COMMAND_PAUSE] = pause_menu,
                                                          [COMMAND_CHAT] = chat_screen_create,
                                                          [COMMAND_PALETTE] = palette_menu,
                                                          [COMMAND_BLADE_RUN] = blade_run_spec_menu,
                                                          [COMMAND_PROPERTIES] = properties_menu,
                                                          [COMMAND_LEVEL_MENU] = level_menu};
  app->creative |= command == COMMAND_CREATE;
  Address address;
  if (command == COMMAND_PAUSE && is_in_lobby(app))
    screens_push(&app->screens, lobby_menu());
  else if (screens[command])
    screens_push(&app->screens, screens[command]());
  else if (command == COMMAND_CLOSE_MENUS)
    screens_close_modal(&app->screens);
  else if (command == COMMAND_CREATE)
    return app_play_here(app, EMPTY_LEVEL, false, error);
  else if (command == COMMAND_QUIT)
    app->done = true;
  else if (command == COMMAND_TITLE)
    app_show_title(app);
  else if (command == COMMAND_KEEP_SETTINGS)
    app_keep_settings(app);
  else if (command == COMMAND_PLAY_LOCAL || command == COMMAND_PLAY_HOSTED)
    return app_play_here(app, FIRST_LEVEL, command == COMMAND_PLAY_HOSTED, error);
  else if (command == COMMAND_SAVE_REPLAY)
    flow_save_replay(app);
  else if (command == COMMAND_WATCH_REPLAY)
    return watch_saved(app, text, error);
  else if (command == COMMAND_JOIN)
    return address_parse(&address, text, error) && app_join(app, &address, error);
  return true;
}

void flow_obey(App *app) {
  UiCommand command = app->ui.command;
  app->ui.command = COMMAND_NONE;
  Error error;
  if (!obey(app, command, app->ui.command_text, &error))
    report_trouble(app, error);
}

static void watch_address(App *app, const Session *session) {
  if (app->mode < MODE_HOSTING || !session->welcome.room[0])
    return;
  Address address = app->address;
  char text[ADDRESS_SIZE];
  text_copy(address.room, sizeof address.room, session->welcome.room);
  address_format(&address, app->ui.invite, sizeof app->ui.invite);
  if (app->mode != MODE_JOINED || app->remembered || app->config.window.hidden)
    return;
  app->remembered = true;
  address.room[0] = '\0';
  address_format(&address, text, sizeof text);
  settings_remember_server(&app->settings, text);
  app_keep_settings(app);
}

static void watch_lobby(App *app, const Session *session) {
  if (!game_is_visible(app->ui.game))
    return;
  bool wanted = is_in_lobby(app) && !session->seats[session_first_seat(session)].ready &&
                !app->ui.game->config.autopilot.play;
  if (wanted && !app->lobby_shown)
    screens_push(&app->screens, lobby_menu());
  app->lobby_shown = session->welcome.waiting && (wanted || app->lobby_shown);
}

static void watch_builder(App *app, const Session *session) {
  Game *game = app->ui.game;
  if (!app->creative || app->flown || !game_is_visible(game) || !session_may_build(session))
    return;
  app->flown = true;
  game_fly(game, true);
  game->fly.at.y += BUILDER_HEIGHT;
}

static void watch_finish(App *app, Session *session) {
  if (app->mode == MODE_REPLAY)
    return;
  int64_t since_finish = session_has_team(session) && session->progress.finish_tick
                             ? session->tick - session->progress.finish_tick
                             : 0;
  if (since_finish < (app->mode == MODE_TITLE ? TITLE_LOOP_TICKS : CELEBRATION_TICKS) ||
      app->finished_run == session->welcome.run)
    return;
  app->finished_run = session->welcome.run;
  if (app->mode == MODE_TITLE)
    session_request(session, &(Request){.type = REQUEST_AGAIN});
  else
    screens_push(&app->screens, finish_menu());
}

static void ask_for_password(App *app, bool of_room) {
  char address[ADDRESS_SIZE];
  address_format(&app->address, address, sizeof address);
  app_show_title(app);
  screens_push(&app->screens, password_menu(address, of_room));
}

void flow_watch_game(App *app) {
  if (app->settings_fault.text[0]) {
    text_append(app->settings_fault.text, sizeof app->settings_fault.text,
                ". The rest are in use, and the file was copied to settings.yaml.damaged");
    screens_push(&app->screens, trouble_menu("A setting was not read", app->settings_fault.text));
    app->settings_fault.text[0] = '\0';
  }
  Session *session = app->ui.game ? app->ui.game->session : NULL;
  if (session && session->status != SESSION_ENDED) {
    watch_address(app, session);
    watch_lobby(app, session);
    watch_builder(app, session);
    watch_finish(app, session);
  } else if (session && app->from_menu &&
             (session->refusal == REFUSED_PASSWORD || session->refusal == REFUSED_ROOM_PASSWORD)) {
    ask_for_password(app, session->refusal == REFUSED_ROOM_PASSWORD);
  } else if (session && app->mode != MODE_TITLE) {
    report_trouble(app, session->why_ended);
  }
}
