#include <stdarg.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "common/os/folders.h"
#include "server/host/control.h"
#include "server/host/keeper.h"
#include "server/room/warm.h"

enum {
  MOST_CATCH_UP_TICKS = 30, // After a longer pause the lost time is let go, not raced through.
  LOG_BURST = 2000,         // Lines. Past that, one a tick.
  REST_TICKS = 6,           // How far apart the ticks of a resting host are...
  ALERT_TICKS = 2 * TICKS_PER_SECOND, // ...once it has heard nothing for this long.
};

static void warn_of_level(void *host, const char *text) {
  log_write(&((Host *)host)->log, LOG_WARNING, "a saved level is left out: %s", text);
}

static void report_level(void *host, const Offer *offer) {
  host_log(host, "saved the level %s", offer->level->key);
}

static void warn_of_recording(void *host, const char *why) {
  log_write(&((Host *)host)->log, LOG_WARNING, "recordings are cut short; play goes on: %s", why);
}

Host *host_create(const HostConfig *config, Link *link, Error *error) {
  Host *host = memory_alloc(1, sizeof *host);
  *host = (Host){
      .link = link,
      .log = {.file = config->log, .json = config->logs_json},
      .embedded = config->embedded,
      .patient = config->patient,
      .rests = config->rests,

      .lock = lock_make(config->password ? config->password : ""),
      .catalogue = {.worker = worker_create(), .context = host},
      .rooms = {.catalogue = &host->catalogue,
                .origins = &host->origins,
                .first_is_hosts_own = config->embedded,
                .max_players = config->max_players,
                .seats_left = config->max_players},
      .origins = {.allowance =
                      config->max_per_address ? config->max_per_address : DEFAULT_PER_ADDRESS},
      .visitors = memory_alloc((size_t)link->peer_capacity, sizeof(Visitor)),
      .decoder = decoder_create(),
  };
  const char *data = config->data ? config->data : "";
  text_copy(host->catalogue.folder, PATH_SIZE, data);
  // A player would rather play with nothing kept than not at all.
  if (!catalogue_load(&host->catalogue, config->level, warn_of_level, host, error) ||
      (data[0] && !keeper_begin(host, data, error) && !config->embedded)) {
    host_destroy(host);
    return NULL;
  }
  host->catalogue.added = report_level;
  if (data[0] && config->replay_megabytes > 0)
    host->catalogue.archive =
        archive_create(data, config->replay_megabytes, warn_of_recording, host);
  if (config->refuses_levels)
    host->catalogue.folder[0] = '\0';
  return host;
}

bool host_stop(Host *host) {
  static const Refusal FOR_NOW = {REFUSED_STOPPING, "the server is stopping"};
  static const Refusal FOR_GOOD = {REFUSED_SEAT_LOST, "the server has stopped"};
  host->stopped = true;
  bool may_return = keeper_keeps_rooms(host);
  if (may_return)
    host_say(host, "The server is stopping. If it is back within five minutes, you will go on "
                   "from your checkpoint.");
  for (int peer = 0; peer < host->visitor_limit; peer++)
    if (host->visitors[peer].open)
      visitor_send_away(host, peer, may_return ? &FOR_NOW : &FOR_GOOD);
  link_flush(host->link);
  return keeper_finish(host);
}

void host_destroy(Host *host) {
  if (!host)
    return;
  if (!host->stopped)
    host_stop(host);
  rooms_release(&host->rooms);
  archive_destroy(host->catalogue.archive);
  worker_destroy(host->catalogue.worker);
  keeper_release(host);
  catalogue_release(&host->catalogue);
  origins_release(&host->origins);
  encoder_release(&host->encoder);
  host->link->discovery_reply = NULL;
  encoder_release(&host->discovery_reply);
  decoder_destroy(host->decoder);
  free(host->visitors);
  free(host);
}

void host_log(Host *host, const char *format, ...) {
  if (host->log_debt_tick - host->tick >= LOG_BURST) {
    host->log.left_out++;
    return;
  }
  host->log_debt_tick = (host->log_debt_tick > host->tick ? host->log_debt_tick : host->tick) + 1;
  va_list arguments;
  va_start(arguments, format);
  log_write_list(&host->log, LOG_INFO, format, arguments);
  va_end(arguments);
}

static void advertise(Host *host) {
  Listing listing;
  rooms_list(&host->rooms, &listing);
  listing_encode(&host->discovery_reply, &listing);
  host->link->discovery_reply =
      lock_is_set(&host->lock) || host->draining ? NULL : host->discovery_reply.bytes;
  host->link->discovery_reply_size = host->discovery_reply.size;
}

static void do_chores(Host *host) {
  host->chores_tick = host->tick + TICKS_PER_SECOND;
  log_report_left_out(&host->log);
  visitors_drop_silent(host);
  keeper_expire_sleepers(host);
  advertise(host);
}

// The link is drained once a tick. Waking for each packet would cost nearly twice as much.
static void run_tick(Host *host, int64_t now_us) {
  link_pump(host->link, now_us);
  LinkEvent event;
  while (link_next(host->link, &event))
    visitor_take_event(host, &event);
  if (host->link->bytes_in != host->bytes_heard)
    host->heard_tick = host->tick;
  host->bytes_heard = host->link->bytes_in;
  if (host->tick >= host->chores_tick)
    do_chores(host);
  origins_sweep(&host->origins, host->tick);
  if (host->patient)
    worker_drain(host->catalogue.worker);
  worker_collect(host->catalogue.worker);
  for (int i = 0; i < host->rooms.count; i++) {
    Room *room = host->rooms.at[i];
    rooms_warm(host->rooms.at, host->rooms.count, i);
    room_tick(room);
    if (host->draining)
      host_close_if_over(host, room);
    keeper_watch(host, room);
  }
  rooms_recount(&host->rooms);
  if (host->catalogue.archive)
    archive_update(host->catalogue.archive, host->patient);
  if (host->store)
    store_update(host->store, host->tick, host->patient);
  link_flush(host->link);
}

static int64_t due_us(const Host *host, int64_t tick) {
  return host->tick_zero_us + tick * MICROSECONDS / TICKS_PER_SECOND;
}

int64_t host_next_tick_us(const Host *host) {
  return due_us(host, host->tick);
}

bool host_run_tick(Host *host, int64_t now_us) {
  if (host->tick == 0 || now_us > due_us(host, host->tick + MOST_CATCH_UP_TICKS))
    host->tick_zero_us += now_us - due_us(host, host->tick);
  if (now_us < due_us(host, host->tick))
    return false;
  host->tick++;
  run_tick(host, now_us);
  if (host->rests && host->rooms.count + host->open_count == 0 &&
      host->tick - host->heard_tick > ALERT_TICKS)
    host->tick += REST_TICKS - 1;
  return true;
}

int64_t host_update(Host *host, int64_t now_us) {
  while (host_run_tick(host, now_us))
    continue;
  return host_next_tick_us(host);
}
