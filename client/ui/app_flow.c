#include "client/ui/app_flow.h"

#include "client/ui/chat_screen.h"
#include "client/ui/dialogue_screen.h"
#include "client/ui/menus.h"
#include "client/ui/play_screen.h"
#include "common/base/text.h"
#include "common/system/files.h"
#include "proto/link/enet_link.h"

enum { CELEBRATION_TICKS = 2 * TICKS_PER_SECOND, TITLE_LOOP_TICKS = 4 * TICKS_PER_SECOND };

void flow_end_game(App *app) {
  screens_clear(&app->screens);
  game_destroy(app->ui.game);
  app->ui.game = NULL;
  app->config.backend.stop_server(app->config.backend.context);
  app->levels_built = 0;
  app->finished_run = -1;
}

static void show_game_screens(App *app) {
  screens_clear(&app->screens);
  screens_push(&app->screens, play_screen_create());
  screens_push(&app->screens, dialogue_screen_create());
}

static void begin_game(App *app, Mode mode, Link *link, GameConfig *config, const char *level) {
  const Backend *backend = &app->config.backend;
  config->predict = app->config.predict && !config->hello.spectate;
  if (app->config.autoplay || mode == MODE_TITLE)
    config->autopilot = backend->make_autopilot(backend->context, level);
  app->mode = mode;
  app->ui.game = game_create(config, link, &app->hub);
  show_game_screens(app);
}

static bool embed(App *app, Mode mode, const char *level, Error *error) {
  flow_end_game(app);
  app->address = (Address){.port = mode == MODE_HOSTING ? DEFAULT_PORT : 0};
  Link *link = app->config.backend.start_server(app->config.backend.context, level,
                                                &app->address.port, error);
  if (!link)
    return false;
  address_of_this_machine(app->address.host, sizeof app->address.host);
  GameConfig config = {.server = "this machine's server", .hello = {.seats = mode == MODE_HOSTING}};
  text_copy(config.hello.name, sizeof config.hello.name, app->config.hello.name);
  begin_game(app, mode, link, &config, level);
  return true;
}

bool app_play_here(App *app, const char *level, bool with_friends, Error *error) {
  return embed(app, with_friends ? MODE_HOSTING : MODE_LOCAL, level, error);
}

bool app_join(App *app, const Address *address, Error *error) {
  flow_end_game(app);
  Link *link = enet_link_client(address, error);
  if (!link)
    return false;
  app->address = *address;
  GameConfig config = {.hello = app->config.hello};
  text_format(config.server, sizeof config.server, "%s:%d", address->host, address->port);
  if (address->room[0] && !config.hello.room[0])
    text_copy(config.hello.room, sizeof config.hello.room, address->room);
  begin_game(app, MODE_JOINED, link, &config, "");
  return true;
}

// Behind it, bots play the first level.
void app_show_title(App *app) {
  Error unplayable;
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
  screens_push(&app->screens, trouble_menu(error.text));
}

static void write_invite(const App *app, char invite[ADDRESS_SIZE]) {
  invite[0] = '\0';
  if (app->mode != MODE_LOCAL && app->ui.game->session->welcome.room[0])
    text_format(invite, ADDRESS_SIZE, "dragline://%s:%d/%s", app->address.host, app->address.port,
                app->ui.game->session->welcome.room);
}

static void ask(App *app, RequestType type) {
  session_request(app->ui.game->session, &(Request){.type = (int32_t)type});
}

static bool obey(App *app, UiCommand command, const char *text, Error *error) {
  Address address;
  char invite[ADDRESS_SIZE];
  switch (command) {
  case COMMAND_NONE:
  case COMMAND_BACK:
    break;
  case COMMAND_QUIT:
    app->done = true;
    break;
  case COMMAND_TITLE:
    app_show_title(app);
    break;
  case COMMAND_CHOOSE_LOCAL:
    screens_push(&app->screens, level_menu(COMMAND_PLAY_LOCAL));
    break;
  case COMMAND_CHOOSE_HOSTED:
    screens_push(&app->screens, level_menu(COMMAND_PLAY_HOSTED));
    break;
  case COMMAND_ASK_ADDRESS:
    screens_push(&app->screens, address_menu());
    break;
  case COMMAND_PLAY_LOCAL:
  case COMMAND_PLAY_HOSTED:
    return app_play_here(app, text, command == COMMAND_PLAY_HOSTED, error);
  case COMMAND_JOIN:
    return address_parse(&address, text, error) && app_join(app, &address, error);
  case COMMAND_PAUSE:
    write_invite(app, invite);
    screens_push(&app->screens, pause_menu(app->ui.game->session, invite));
    break;
  case COMMAND_COPY_INVITE:
    write_invite(app, invite);
    clipboard_write(invite);
    break;
  case COMMAND_CHAT:
    screens_push(&app->screens, chat_screen_create());
    break;
  case COMMAND_RESTORE:
    ask(app, REQUEST_RESTORE);
    break;
  case COMMAND_AGAIN:
    ask(app, REQUEST_AGAIN);
    break;
  case COMMAND_NEXT_LEVEL:
    ask(app, REQUEST_NEXT_LEVEL);
    break;
  }
  return true;
}

void flow_obey(App *app) {
  UiCommand command = app->ui.command;
  app->ui.command = COMMAND_NONE;
  Error error;
  if (!obey(app, command, app->ui.command_text, &error))
    report_trouble(app, error);
}

void flow_watch_game(App *app) {
  Game *game = app->ui.game;
  if (!game)
    return;
  const Session *session = game->session;
  if (session->status == SESSION_ENDED) {
    if (app->mode != MODE_TITLE)
      report_trouble(app, session->why_ended);
    return;
  }
  int64_t since_finish = session_has_team(session) && session->progress.finish_tick
                             ? session->tick - session->progress.finish_tick
                             : 0;
  if (since_finish < (app->mode == MODE_TITLE ? TITLE_LOOP_TICKS : CELEBRATION_TICKS) ||
      app->finished_run == session->welcome.run)
    return;
  app->finished_run = session->welcome.run;
  if (app->mode == MODE_TITLE)
    ask(app, REQUEST_AGAIN);
  else
    screens_push(&app->screens, finish_menu(session));
}
