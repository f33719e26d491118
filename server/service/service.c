// A dedicated server from its start to its stop: a Host on the real clock and the real network,
// and all that its operator reaches it by.
#include <event2/event.h>
#include <string.h>

#include "common/base/text.h"
#include "common/base/version.h"
#include "common/os/clock.h"
#include "common/os/files.h"
#include "common/os/folders.h"
#include "common/os/process.h"
#include "common/os/signals.h"
#include "proto/listen/listener.h"
#include "server/service/admin_socket.h"
#include "server/service/agones.h"
#include "server/service/backups.h"
#include "server/service/commands.h"
#include "server/service/http_server.h"
#include "server/tools/tools.h"

enum {
  SPARE_PEERS = 32,           // For spectators, and so that a full server can still say that it is.
  STOP_SECONDS = 4,           // Then it exits, whatever it is waiting for.
  LINGER_US = 300000,         // For the goodbyes to be sent again, if they were lost.
  SHUTDOWN_WAIT_US = 1500000, // The longest that it waits for the admin and for Agones.
  POLL_US = 10000,
};

typedef struct Service {
  Config config;
  Log log;
  char invite[ADDRESS_SIZE];
  char link[ADDRESS_SIZE]; // For browsers. Empty if there is no page.
  Metrics metrics;
  NetListener listener;
  Reach reach; // What the router forwards, as it was last logged.
  bool has_page;
  Host *host;
  struct event_base *events; // Looked at between ticks.
  MetricsMailbox *mailbox;
  HttpListener *http; // This and the next two may be NULL.
  AdminSocket *admin;
  Agones *agones;
  BackupSchedule backups;
} Service;

static int fail(int status, const Error *error) {
  return program_fail(SERVER_PROGRAM, status, "%s", error->text);
}

static void warn_of_variable(void *log, const char *name) {
  log_write(log, LOG_WARNING, "%s is not a setting, and is ignored; see --help", name);
}

// Locks the data folder. If the default one is in use, the server runs without saving, so that a
// second server can be tried out beside the first.
static bool claim_data(Service *service, Error *error) {
  Config *config = &service->config;
  process_make_files_private(); // The database holds seat tokens and private room codes.
  if (folder_lock(config->data))
    return true;
  error_write(error,
              "another server is using the data folder %s; give this one its own with --data",
              config->data);
  if (!config->data_is_default)
    return false;
  log_write(&service->log, LOG_WARNING, "nothing will be saved: %s", error->text);
  config->data[0] = '\0';
  return true;
}

// A new key that cannot be saved is used anyway. A key file that cannot be read stops the start,
// since replacing it would break every invite.
static bool load_key(Service *service, ServerKey *key, Error *error) {
  const char *data = service->config.data;
  if (server_key_load(key, data, error))
    return true;
  char path[PATH_SIZE];
  text_format(path, sizeof path, "%s/" SERVER_KEY_FILE, data);
  if (data[0] && file_exists(path))
    return false;
  log_write(&service->log, LOG_WARNING, "the invite will change at the next start: %s",
            data[0] ? error->text : "this server cannot keep a key without its own data folder");
  return true;
}

static Host *create_host(const Service *service, Error *error) {
  const Config *config = &service->config;
  About about = {.web_port = service->has_page ? service->listener.web_port : 0};
  text_copy(about.web_url, sizeof about.web_url, config->web_url);
  text_copy(about.name, sizeof about.name, config->name);
  text_copy(about.motd, sizeof about.motd, config->motd);
  return host_create(&(HostConfig){.about = about,
                                   .approves_levels = config->approve_levels,
                                   .levels_per_player = config->levels_per_player,
                                   .level_megabytes = config->level_megabytes,
                                   .is_private = config->is_private,
                                   .record_megabytes = config->record_megabytes,
                                   .level = config->level,
                                   .max_players = config->max_players,
                                   .max_per_address = config->max_per_address,
                                   .password = config->password,
                                   .data = config->data,
                                   .refuses_levels = config->refuse_levels,
                                   .replay_megabytes = config->replay_megabytes,
                                   .rests_when_idle = true,
                                   .log = service->log.file,
                                   .logs_json = service->log.json},
                     service->listener.link, error);
}

// `host` and `port` stand in for what the public address leaves out.
static void publish_invite(void *context, const char *host, int32_t port) {
  Service *service = context;
  Address invite = service->config.invite;
  if (!invite.host[0])
    text_copy(invite.host, sizeof invite.host, host);
  if (!invite.port)
    invite.port = port;
  address_format(&invite, service->invite, sizeof service->invite);
  log_write(&service->log, LOG_INFO, "invite: %s", service->invite);
  if (!service->listener.web_port)
    return;

  // The page may be on another of this machine's addresses than the game.
  const Config *config = &service->config;
  Address page = invite;
  if (!config->invite.host[0] && service->reach.state != REACH_OPEN && !config->sidecar) {
    text_copy(page.host, sizeof page.host, config->web_endpoint.ip);
    if (strcmp(page.host, "0.0.0.0") == 0)
      text_copy(page.host, sizeof page.host, host);
  }
  address_set_page(&page, service->listener.web_port);
  text_copy(invite.page, sizeof invite.page, config->web_url[0] ? config->web_url : page.page);
  address_format_link(&invite, service->link, sizeof service->link);
  log_write(&service->log, LOG_INFO, "link: %s", service->link);
}

static void watch_router(Service *service) {
  Reach reach = listener_reach(&service->listener);
  if (reach.state == service->reach.state && strcmp(reach.ip, service->reach.ip) == 0)
    return;
  service->reach = reach;
  if (reach.state == REACH_CLOSED)
    log_write(&service->log, LOG_WARNING, "players outside this network cannot join: %s",
              reach.why_closed.text);
  if (reach.state != REACH_OPEN)
    return;
  log_write(&service->log, LOG_INFO, "players outside this network can join, at %s", reach.ip);
  publish_invite(service, reach.ip, service->config.port);
}

static void announce(Service *service) {
  const Config *config = &service->config;
  Log *log = &service->log;
  char host[sizeof config->bind];
  text_copy(host, sizeof host, config->bind[0] ? config->bind : "0.0.0.0");
  log_write(log, LOG_INFO, "%s %s listening on %s:%d (UDP)", SERVER_PROGRAM, DRAGLINE_VERSION, host,
            config->port);
  if (service->http)
    log_write(log, LOG_INFO, "serving http://%s:%d/status", config->http_endpoint.ip,
              config->http_endpoint.port);
  if (config->password[0])
    log_write(log, LOG_INFO, "players need the password");
  if (host_status(service->host).is_private)
    log_write(log, LOG_INFO, "the server is private: only the allow list and moderators can join");
  if (service->listener.link->warning)
    log_write(log, LOG_WARNING, "%s", service->listener.link->warning);
  if (service->listener.web_port && !service->has_page)
    log_write(log, LOG_WARNING, "the page is missing, so browsers cannot play; build it: make web");
  if (service->agones) // The sidecar knows the address.
    return;

  bool is_guess = strcmp(host, "0.0.0.0") == 0;
  if (is_guess)
    address_of_this_machine(host, sizeof host);
  publish_invite(service, host, config->port);
  if (is_guess && !config->invite.host[0] && !config->upnp)
    log_write(log, LOG_INFO,
              "behind a router or in a container, set DRAGLINE_PUBLIC_ADDRESS to the address that "
              "friends reach");
}

static bool open_controls(Service *service, Error *error) {
  Config *config = &service->config;
  service->events = event_base_new();
  if (!service->events)
    return error_set(error, "cannot wait for events; too many files may be open");

  // The metrics, and the HTTP server that shows them.
  service->metrics = metrics_make(clock_now_us());
  metrics_refresh(&service->metrics, service->host);
  service->mailbox = mailbox_create(&service->metrics, clock_now_us());
  if (config->http_endpoint.ip[0]) {
    service->http = http_server_open(&config->http_endpoint, service->mailbox, error);
    if (!service->http)
      return false;
  }

  // The admin's socket. The server can run without it.
  if (config->data[0]) {
    AdminTarget target = {service->host, &service->metrics, config->data, service->invite,
                          service->link};
    service->admin = admin_open(service->events, target, error);
    if (!service->admin)
      log_write(&service->log, LOG_WARNING, "admin and health will not work: %s", error->text);
  }

  // Scheduled backups, and Agones.
  service->backups = (BackupSchedule){.host = service->host,
                                      .data = config->data,
                                      .hours = config->backup_hours,
                                      .kept = config->backups_kept};
  backup_schedule_start(&service->backups);
  if (config->sidecar)
    service->agones =
        agones_create(service->events, config, service->host, publish_invite, service);
  return true;
}

static bool open_listener(Service *service, const ServerKey *key, Error *error) {
  Config *config = &service->config;
  char folder[PATH_SIZE];
  ListenerConfig wanted = {.bind = config->bind,
                           .port = config->port,
                           .web = config->web_endpoint,
                           .public_host = config->invite.host,
                           .lease_seconds = config->upnp ? config->upnp_lease_seconds : 0,
                           .key = key,
                           .limits = {config->max_players + SPARE_PEERS, config->max_per_address}};
  if (!listener_open(&service->listener, &wanted, error))
    return false;
  config->port = service->listener.port;
  service->has_page = page_folder(folder);
  return true;
}

static int start(Service *service) {
  Config *config = &service->config;
  Error error;
  ServerKey key;
  if (!claim_data(service, &error))
    return fail(EXIT_FAILED, &error);
  if (!load_key(service, &key, &error))
    return fail(EXIT_BAD_INPUT, &error);
  key_format(key.public, config->invite.key);
  if (!open_listener(service, &key, &error))
    return fail(EXIT_FAILED, &error);
  service->host = create_host(service, &error);
  if (!service->host)
    return fail(EXIT_BAD_INPUT, &error);
  if (!open_controls(service, &error))
    return fail(EXIT_FAILED, &error);
  announce(service);
  for (int i = 0; i < config->warning_count; i++)
    log_write(&service->log, LOG_WARNING, "%s", config->warnings[i].text);
  config_list_unknown_variables(warn_of_variable, &service->log);
  return EXIT_DONE;
}

static void poll_controls(Service *service) {
  if (service->agones)
    agones_update(service->agones, clock_now_us());
  event_base_loop(service->events, EVLOOP_NONBLOCK);
}

// Runs at most one tick, so that a server that has fallen behind still answers its admin.
static void tick(Service *service) {
  Host *host = service->host;
  int64_t now_us = clock_now_us();
  int64_t due_us = host_status(host).tick ? host_next_tick_us(host) : now_us;
  if (!host_run_tick(host, now_us))
    return;
  now_us = clock_now_us();
  metrics_record_tick(&service->metrics, host, now_us - due_us);
  mailbox_post(service->mailbox, &service->metrics, host, now_us);
  host_sample_cpu(host, now_us);
}

static void run(Service *service) {
  const Host *host = service->host;
  int64_t drained_by_us = INT64_MAX;
  while (!program_should_stop() && clock_now_us() < drained_by_us) {
    tick(service);
    if (program_take_reload())
      host_reload_levels(service->host, NULL, NULL);
    if (service->config.upnp)
      watch_router(service);
    poll_controls(service);
    backup_schedule_update(&service->backups);
    service->metrics.backup_unix_seconds = service->backups.last_unix_seconds;
    service->metrics.backup_fails = service->backups.has_failed;

    HostStatus status = host_status(host);
    if (status.is_draining && drained_by_us == INT64_MAX) {
      log_write(&service->log, LOG_INFO, "draining");
      drained_by_us = clock_now_us() + service->config.drain_seconds * MICROSECONDS;
    }
    if (status.is_draining && status.rooms == 0)
      return;
    clock_sleep_until(host_next_tick_us(host));
  }
}

static bool has_unfinished_calls(const Service *service) {
  return admin_is_answering(service->admin) ||
         (service->agones && !agones_has_shut_down(service->agones));
}

// Saves, and then waits a little for goodbyes and answers to be delivered. It does not read the
// link's events meanwhile, so nobody new gets as far as a handshake.
static int stop(Service *service) {
  program_exit_after(STOP_SECONDS);
  int status = host_stop(service->host) ? EXIT_DONE : EXIT_FAILED;
  if (status != EXIT_DONE)
    log_write(&service->log, LOG_WARNING, "the latest progress could not be saved");
  program_set_late_exit_status(status);

  int64_t began_us = clock_now_us();
  int64_t linger_us = host_status(service->host).has_had_connections ? LINGER_US : 0;
  for (int64_t now_us = began_us;
       now_us - began_us < (has_unfinished_calls(service) ? SHUTDOWN_WAIT_US : linger_us);
       now_us = clock_now_us()) {
    link_pump(service->listener.link, now_us);
    poll_controls(service);
    clock_sleep_until(now_us + POLL_US);
  }
  log_write(&service->log, LOG_INFO, "stopped");
  return status;
}

static void release(Service *service) {
  http_listener_close(service->http);
  mailbox_destroy(service->mailbox);
  agones_destroy(service->agones);
  admin_close(service->admin);
  if (service->events)
    event_base_free(service->events);
  host_destroy(service->host);
  backup_schedule_release(&service->backups);
  listener_close(&service->listener);
}

int command_serve(const char *usage, int argc, char **argv) {
  Service service = {0};
  config_read(&service.config, usage, argc, argv);
  service.log = (Log){.file = stdout, .json = service.config.log_format == LOG_AS_JSON};
  setvbuf(stdout, NULL, _IOLBF, 0);
  program_catch_stop();
  program_catch_reload();
  program_ignore_write_signals();

  int status = start(&service);
  if (status == EXIT_DONE) {
    run(&service);
    status = stop(&service);
  }
  release(&service);
  program_exit_after(0);
  return status;
}
