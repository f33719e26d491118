#include "client/app/embedded_server.h"

#include <stdlib.h>

#include "common/base/text.h"
#include "common/os/clock.h"
#include "common/os/folders.h"
#include "proto/link/memory_link.h"
#include "proto/link/secure_link.h"

enum { EMBEDDED_PLAYERS = 16 };

// The server's thread. Nothing else touches the host or its link until it ends: the game talks to
// it over loopback, as any guest would.
static void serve(void *context) {
  EmbeddedServer *embedded = context;
  while (!embedded->is_stopping)
    clock_sleep_until(host_update(embedded->host, clock_now_us()));
  host_destroy(embedded->host);
  link_destroy(embedded->listener.link);
  embedded->listener.link = NULL;
}

static void stop_server(void *context) {
  EmbeddedServer *embedded = context;
  embedded->is_stopping = true;
  if (embedded->thread)
    thread_join(embedded->thread);
  else
    host_destroy(embedded->host);
  listener_close(&embedded->listener);
  route_book_release(&embedded->routes);
  *embedded = (EmbeddedServer){.waits_for_jobs = embedded->waits_for_jobs};
}

static const char *bind_address(void) {
  const char *chosen = getenv("DRAGLINE_BIND");
  return chosen ? chosen : "";
}

// The invite names the ports, so if the usual ones are taken, any will do.
static bool listen_for_friends(NetListener *listener, const Hosting *hosting, const char *data,
                               Address *address, Error *error) {
  static const Field port_field = FIELD(1, ListenerConfig, port, RANGE(0, UINT16_MAX));
  ServerKey key;
  ListenerConfig config = {.bind = bind_address(),
                           .port = DEFAULT_PORT,
                           .web.port = DEFAULT_WEB_PORT,
                           .takes_any_port = true,
                           .public_host = "",
                           .lease_seconds = hosting->opens_router ? DEFAULT_LEASE_SECONDS : 0,
                           .key = &key,
                           .limits = {2 * EMBEDDED_PLAYERS, 2 * EMBEDDED_PLAYERS}};
  const char *chosen_port = getenv("DRAGLINE_PORT");
  if (chosen_port && !text_is_service_link(chosen_port) &&
      !field_parse(&port_field, &config, chosen_port, error))
    return error_prefix(error, "DRAGLINE_PORT: ");
  config.web.port = config.port ? (config.port + DEFAULT_WEB_PORT - DEFAULT_PORT) & UINT16_MAX : 0;
  if (hosting->serves_page)
    text_copy(config.web.ip, sizeof config.web.ip, config.bind[0] ? config.bind : "0.0.0.0");
  server_key_load(&key, data, error); // One that could not be saved still serves for this game.
  if (!listener_open(listener, &config, error))
    return false;

  *address = (Address){.port = listener->port};
  key_format(key.public, address->key);
  address_of_this_machine(address->host, sizeof address->host);
  if (config.bind[0])
    text_copy(address->host, sizeof address->host, config.bind);
  return true;
}

static Link *start_server(void *context, const char *level, const Hosting *hosting,
                          Address *address, bool for_bots, Error *error) {
  EmbeddedServer *embedded = context;
  NetListener *listener = &embedded->listener;
  char data[PATH_SIZE];
  user_path(data, USER_DATA, "");
  if (!hosting)
    listener->link = memory_link_listen(2);
  else if (!listen_for_friends(listener, hosting, data, address, error))
    return NULL;

  HostConfig config = {.level = level,
                       .max_players = EMBEDDED_PLAYERS,
                       .data = for_bots ? NULL : data,
                       .embedded = true,
                       .waits_for_jobs = embedded->waits_for_jobs,
                       .about.web_port = listener->web_port};
  embedded->host = host_create(&config, listener->link, error);
  if (!embedded->host)
    return NULL;
  if (!hosting)
    return memory_link_client(listener->link);

  if (!embedded->waits_for_jobs)
    embedded->thread = thread_start(serve, embedded);
  Address self = *address;
  text_copy(self.host, sizeof self.host, bind_address()[0] ? bind_address() : "127.0.0.1");
  return secure_link_client(&self, error);
}

static Reach reach(void *embedded) {
  return listener_reach(&((EmbeddedServer *)embedded)->listener);
}

static void update_server(void *context, int64_t now_us) {
  EmbeddedServer *embedded = context;
  if (!embedded->thread)
    host_update(embedded->host, now_us);
}

static Input autoplay(void *pilot, Session *session, int seat) {
  return pilot_play(pilot, session, seat);
}

static Autopilot make_autopilot(void *context, const char *level) {
  EmbeddedServer *embedded = context;
  text_copy(embedded->level, sizeof embedded->level, level);
  embedded->routes.first_level = embedded->level;
  embedded->pilot = pilot_make(&embedded->routes, (Clumsiness){0}, 1, NULL);
  return (Autopilot){&embedded->pilot, autoplay};
}

Backend embedded_backend(EmbeddedServer *embedded) {
  return (Backend){embedded,
                   start_server,
                   reach,
                   update_server,
                   stop_server,
                   make_autopilot,
                   {review_level, review_shortcut}};
}
