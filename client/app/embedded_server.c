#include "client/app/embedded_server.h"

#include <stdlib.h>

#include "common/base/text.h"
#include "common/os/clock.h"
#include "common/os/folders.h"
#include "proto/link/memory_link.h"
#include "proto/link/secure_link.h"

enum { EMBEDDED_PLAYERS = 16 };

static void close_server(EmbeddedServer *embedded) {
  host_destroy(embedded->host);
  link_destroy(embedded->link);
}

// From here on, only this thread touches the host and its link. The game reaches it over loopback.
static void serve(void *context) {
  EmbeddedServer *embedded = context;
  while (!embedded->is_stopping)
    clock_sleep_until(host_update(embedded->host, clock_now_us()));
  close_server(embedded);
}

static void stop_server(void *context) {
  EmbeddedServer *embedded = context;
  embedded->is_stopping = true;
  if (embedded->thread)
    thread_join(embedded->thread);
  else
    close_server(embedded);
  route_book_release(&embedded->routes);
  *embedded = (EmbeddedServer){.waits_for_jobs = embedded->waits_for_jobs};
}

static Link *listen_for_friends(const char *bind, const char *data, Address *address,
                                Error *error) {
  static const LinkLimits limits = {.peers = 2 * EMBEDDED_PLAYERS,
                                    .per_address = 2 * EMBEDDED_PLAYERS};
  ServerKey key;
  server_key_load(&key, data, error); // One that could not be saved still serves for this game.
  key_format(key.public, address->key);
  Link *link = secure_link_listen(bind, &address->port, &key, limits, error);
  if (link)
    return link;
  address->port = 0; // The usual port is taken. The invite names the port, so any will do.
  return secure_link_listen(bind, &address->port, &key, limits, error);
}

static Link *start_server(void *context, const char *level, Address *address, bool for_bots,
                          Error *error) {
  int32_t *port = &address->port;
  EmbeddedServer *embedded = context;
  bool networked = *port > 0;
  const char *chosen_port = getenv("DRAGLINE_PORT");
  static const Field port_field = FIELD(1, Address, port, RANGE(0, UINT16_MAX));
  if (networked && chosen_port && !text_is_service_link(chosen_port) &&
      !field_parse(&port_field, address, chosen_port, error)) {
    error_write_before(error, "DRAGLINE_PORT: ");
    return NULL;
  }
  const char *chosen = getenv("DRAGLINE_BIND");
  const char *bind = chosen ? chosen : "";
  char data[PATH_SIZE];
  user_path(data, USER_DATA, "");
  embedded->link =
      networked ? listen_for_friends(bind, data, address, error) : memory_link_listen(2);
  HostConfig config = {.level = level,
                       .max_players = EMBEDDED_PLAYERS,
                       .data = for_bots ? NULL : data,
                       .embedded = true,
                       .waits_for_jobs = embedded->waits_for_jobs};
  if (embedded->link)
    embedded->host = host_create(&config, embedded->link, error);
  if (!embedded->host)
    return NULL;
  if (networked && !embedded->waits_for_jobs)
    embedded->thread = thread_start(serve, embedded);

  address_of_this_machine(address->host, sizeof address->host);
  if (bind[0])
    text_copy(address->host, sizeof address->host, bind);
  Address self = *address;
  text_copy(self.host, sizeof self.host, bind[0] ? bind : "127.0.0.1");
  return networked ? secure_link_client(&self, error) : memory_link_client(embedded->link);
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
  return (Backend){embedded, start_server, update_server, stop_server, make_autopilot};
}
