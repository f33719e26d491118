#include <stdarg.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "server/host/host_state.h"

enum {
  MOST_CATCH_UP_TICKS = 30, // After a longer pause the lost time is let go, not raced through.
  LOG_BURST = 2000,         // Lines. Past that, one a tick.
};

static void warn_of_level(void *host, const char *text) {
  host_log(host, "a saved level is left out: %s", text);
}

Host *host_create(const HostConfig *config, Link *link, Error *error) {
  Host *host = memory_take(1, sizeof *host);
  host->link = link;
  host->log = config->log;
  host->rooms = (Rooms){.catalogue = &host->catalogue,
                        .first_is_hosts_own = config->embedded,
                        .max_players = config->max_players};
  host->patient = config->patient;
  host->catalogue.worker = worker_create();
  text_copy(host->catalogue.folder, PATH_SIZE, config->data ? config->data : "");
  host->visitors = memory_take((size_t)link->peer_capacity, sizeof(Visitor));
  host->decoder = decoder_create();
  if (catalogue_load(&host->catalogue, config->level, warn_of_level, host, error))
    return host;
  host_destroy(host);
  return NULL;
}

void host_destroy(Host *host) {
  if (!host)
    return;
  for (int peer = 0; peer < host->visitor_limit; peer++)
    if (host->visitors[peer].open)
      visitor_refuse(host, peer, &(Refusal){REFUSED_STOPPING, "the server has stopped"});
  link_flush(host->link);
  rooms_release(&host->rooms);
  worker_destroy(host->catalogue.worker);
  catalogue_release(&host->catalogue);
  encoder_release(&host->encoder);
  host->link->advert = NULL;
  encoder_release(&host->advert);
  decoder_destroy(host->decoder);
  free(host->visitors);
  free(host);
}

void host_log(Host *host, const char *format, ...) {
  if (!host->log || host->log_debt_tick - host->tick >= LOG_BURST)
    return;
  host->log_debt_tick = (host->log_debt_tick > host->tick ? host->log_debt_tick : host->tick) + 1;
  char line[512];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(line, sizeof line, format, arguments);
  va_end(arguments);
  text_make_printable(line);
  fprintf(host->log, "%s\n", line);
}

static void advertise(Host *host) {
  Listing listing;
  rooms_list(&host->rooms, &listing);
  listing_encode(&host->advert, &listing);
  host->link->advert = host->advert.bytes;
  host->link->advert_size = host->advert.size;
}

static int64_t due_us(const Host *host, int64_t tick) {
  return host->epoch_us + tick * MICROSECONDS / TICKS_PER_SECOND;
}

// The link is drained once a tick. Waking for each packet would cost nearly twice as much.
int64_t host_update(Host *host, int64_t now_us) {
  if (host->tick == 0 || now_us > due_us(host, host->tick + MOST_CATCH_UP_TICKS))
    host->epoch_us += now_us - due_us(host, host->tick);
  while (now_us >= due_us(host, host->tick)) {
    host->tick++;
    link_pump(host->link, now_us);
    LinkEvent event;
    while (link_next(host->link, &event))
      visitor_take_event(host, &event);
    if (host->tick % TICKS_PER_SECOND == 0)
      visitors_drop_silent(host);
    if (host->tick % TICKS_PER_SECOND == 1)
      advertise(host);
    if (host->patient)
      worker_drain(host->catalogue.worker);
    worker_collect(host->catalogue.worker);
    rooms_tick(&host->rooms);
    link_flush(host->link);
  }
  return due_us(host, host->tick);
}
