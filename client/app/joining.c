#include "client/app/joining.h"

#include "client/app/app_flow.h"
#include "client/app/app_settings.h"
#include "client/screens/menus.h"
#include "proto/link/secure_link.h"

// Connects to `app->address`, which has been looked up. It asks for a stored seat if there is one.
static bool dial(App *app, uint32_t ip, Error *error) {
  const Address *address = &app->address;
  flow_end_game(app);
  Link *link = secure_link_client_at(address, ip, error);
  if (!link)
    return false;

  GameConfig config = {.hello = app->from_menu ? app->ui.entry : app->config.hello};
  Hello *hello = &config.hello;
  text_format(config.server, sizeof config.server, "%s:%d", address->host, address->port);
  if (!hello->room[0])
    text_copy(hello->room, sizeof hello->room, address->room);
  if (!hello->spectate && stored_seat_take(&app->seat, address, hello)) {
    hello->token = app->seat.token;
    text_copy(hello->room, sizeof hello->room, app->seat.address.room);
  }
  app->server_ip = ip;
  flow_begin_game(app, MODE_JOINED, link, &config, "");
  return true;
}

static void end_lookup(App *app) {
  name_lookup_release(app->lookup);
  app->lookup = NULL;
}

// Dials once the name has been found. False if it cannot be.
static bool follow_lookup(App *app, Error *error) {
  uint32_t ip = 0;
  LookupStatus status = name_lookup_poll(app->lookup, &ip);
  if (status == LOOKUP_WAITING)
    return true;
  end_lookup(app);
  if (status == LOOKUP_FOUND)
    return dial(app, ip, error);
  address_describe_unknown(&app->address, error);
  return false;
}

bool app_join(App *app, const Address *address, Error *error) {
  end_lookup(app);
  app->address = *address;
  app->lookup = name_lookup_start(address->host);
  if (!follow_lookup(app, error))
    return false;
  if (app->lookup) {
    Screen *menu = lookup_menu(address->host);
    app->lookup_menu = menu;
    screens_push(&app->screens, menu);
  }
  return true;
}

static void watch_lookup(App *app) {
  Error error;
  if (screens_modal(&app->screens) != app->lookup_menu) {
    end_lookup(app);
    if (!app->ui.game)
      app_show_title(app);
  } else if (!follow_lookup(app, &error)) {
    flow_report_trouble(app, error);
  }
}

static void set_page(Address *address, const About *about) {
  Error unusable;
  if (about->web_port && page_url_check(about->web_url, &unusable))
    text_copy(address->page, sizeof address->page, about->web_url);
  else if (about->web_port && !address->page[0])
    address_set_page(address, about->web_port);
}

// The invite has the server's key, even if this player joined without one.
static void update_invite(App *app, const Session *session) {
  Ui *ui = &app->ui;
  Address address = app->address;
  const char *key = session->connection.link->server_key;
  text_copy(address.room, sizeof address.room, session->replica.welcome.room);
  text_copy(address.key, sizeof address.key, key ? key : app->address.key);

  Address home = address;
  set_page(&home, &session->replica.about);
  address_format_link(&home, ui->home_invite, sizeof ui->home_invite);
  if (app->mode == MODE_HOSTING)
    ui->reach = app->config.backend.reach(app->config.backend.context);
  if (ui->reach.state == REACH_OPEN)
    text_copy(address.host, sizeof address.host, ui->reach.ip);

  set_page(&address, &session->replica.about);
  address_format(&address, ui->invite, sizeof ui->invite);
  if (address.page[0])
    address_format_link(&address, ui->link, sizeof ui->link);
}

static void remember_server(App *app) {
  settings_remember_server(&app->settings, &app->address);
  app_save_settings(app);
  app->is_server_remembered = true;
}

static void watch_seat(App *app, const Session *session) {
  if (session->connection.status != SESSION_PLAYING)
    return;
  update_invite(app, session);
  if (app->mode != MODE_JOINED || app->config.window.hidden)
    return;
  if (!app->is_server_remembered)
    remember_server(app);
  if (!session->connection.hello.spectate)
    stored_seat_keep(&app->seat, &app->address, &session->connection.hello, app->ui.now_us);
}

static void ask_for_password(App *app, bool of_room) {
  Address address = app->address;
  app_show_title(app);
  screens_push(&app->screens, password_menu(&address, of_room));
}

static void watch_refusal(App *app, const Session *session) {
  int32_t refusal = session->connection.refusal;
  bool is_seat_gone = refusal == REFUSED_SEAT_LOST || refusal == REFUSED_NO_ROOM;
  bool was_returning = app->seat.token && !session->replica.welcome.room[0];
  Error error;
  if (is_seat_gone || refusal == REFUSED_KICKED || refusal == REFUSED_BANNED)
    stored_seat_forget(&app->seat);

  if (is_seat_gone && was_returning) { // Join as a newcomer instead.
    if (!dial(app, app->server_ip, &error))
      flow_report_trouble(app, error);
  } else if (app->from_menu && (refusal == REFUSED_PASSWORD || refusal == REFUSED_ROOM_PASSWORD)) {
    ask_for_password(app, refusal == REFUSED_ROOM_PASSWORD);
  }
}

void joining_update(App *app) {
  if (app->lookup)
    watch_lookup(app);
  const Game *game = app->ui.game;
  if (!game || !MODES[app->mode].is_online)
    return;
  if (game_failure(game))
    watch_refusal(app, game->session);
  else
    watch_seat(app, game->session);
}
