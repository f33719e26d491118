// Prometheus' text format.
#include <event2/buffer.h>
#include <inttypes.h>

#include "common/base/version.h"
#include "common/os/process.h"
#include "server/service/pages.h"

static const char *const reason_names[REFUSAL_LIMIT] = {
    [REFUSED_VERSION] = "version",
    [REFUSED_MALFORMED] = "malformed",
    [REFUSED_SERVER_FULL] = "server_full",
    [REFUSED_ROOM_FULL] = "room_full",
    [REFUSED_NO_ROOM] = "no_room",
    [REFUSED_NO_LEVEL] = "no_level",
    [REFUSED_SEAT_LOST] = "seat_lost",
    [REFUSED_PASSWORD] = "password",
    [REFUSED_ROOM_PASSWORD] = "room_password",
    [REFUSED_TOO_MANY] = "too_many",
    [REFUSED_KICKED] = "kicked",
    [REFUSED_BANNED] = "banned",
    [REFUSED_DRAINING] = "draining",
    [REFUSED_HOST_LEFT] = "host_left",
    [REFUSED_NOT_ALLOWED] = "not_allowed",
};

static double seconds_of(int64_t time_us) {
  return (double)time_us / MICROSECONDS;
}

static void write_header(struct evbuffer *page, const char *name, const char *type,
                         const char *help) {
  evbuffer_add_printf(page, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void write_gauge(struct evbuffer *page, const char *name, double value, const char *help) {
  write_header(page, name, "gauge", help);
  evbuffer_add_printf(page, "%s %.15g\n", name, value);
}

static void write_counter(struct evbuffer *page, const char *name, double value, const char *help) {
  write_header(page, name, "counter", help);
  evbuffer_add_printf(page, "%s %.15g\n", name, value);
}

static void write_histogram(struct evbuffer *page, const char *name,
                            const DurationHistogram *histogram, const char *help) {
  write_header(page, name, "histogram", help);
  uint64_t count = 0;
  int bucket = 0;
  for (; histogram->bounds_us[bucket]; bucket++) {
    count += histogram->counts[bucket];
    evbuffer_add_printf(page, "%s_bucket{le=\"%g\"} %" PRIu64 "\n", name,
                        seconds_of(histogram->bounds_us[bucket]), count);
  }
  count += histogram->counts[bucket];
  evbuffer_add_printf(page, "%s_bucket{le=\"+Inf\"} %" PRIu64 "\n", name, count);
  evbuffer_add_printf(page, "%s_sum %.6f\n", name, seconds_of(histogram->sum_us));
  evbuffer_add_printf(page, "%s_count %" PRIu64 "\n", name, count);
}

static void write_refusals(struct evbuffer *page, const Metrics *metrics) {
  static const char NAME[] = "dragline_refusals_total";
  write_header(page, NAME, "counter", "Clients that were turned away or thrown out.");
  evbuffer_add_printf(page, "%s{reason=\"connection\"} %" PRIu64 "\n", NAME,
                      metrics->link_refusals);
  for (int reason = 0; reason < REFUSAL_LIMIT; reason++)
    if (reason_names[reason])
      evbuffer_add_printf(page, "%s{reason=\"%s\"} %" PRIu64 "\n", NAME, reason_names[reason],
                          metrics->status.refusals[reason]);
}

static void write_process(struct evbuffer *page) {
  write_counter(page, "process_cpu_seconds_total", seconds_of(process_cpu_us()),
                "User and system CPU time of all threads.");
  int64_t bytes = process_resident_bytes();
  if (bytes > 0)
    write_gauge(page, "process_resident_memory_bytes", (double)bytes, "Resident memory.");
}

void metrics_page_write(struct evbuffer *page, const Metrics *metrics) {
  const Census *census = &metrics->census;
  write_header(page, "dragline_build_info", "gauge", "The server's version.");
  evbuffer_add_printf(page, "dragline_build_info{version=\"%s\"} 1\n", DRAGLINE_VERSION);
  write_histogram(page, "dragline_tick_seconds", &metrics->ticks,
                  "From when a tick was due until it finished.");
  write_histogram(page, "dragline_round_trip_seconds", &metrics->round_trips,
                  "Each client's round trip, taken once a second.");
  write_gauge(page, "dragline_players", census->players, "Seats whose players are connected.");
  write_gauge(page, "dragline_max_players", metrics->status.max_players, "The limit on seats.");
  write_gauge(page, "dragline_kept_seats", census->seats_kept, "Seats whose players have dropped.");
  write_gauge(page, "dragline_spectators", census->spectators, "Clients that only watch.");
  write_gauge(page, "dragline_connections", metrics->status.connections,
              "Clients past the handshake.");
  write_gauge(page, "dragline_rooms", metrics->status.rooms, "Open rooms, public and private.");
  write_gauge(page, "dragline_draining", metrics->status.is_draining, "1 while the server drains.");
  write_gauge(page, "dragline_saving_fails", metrics->status.cannot_save,
              "1 while the database cannot be written.");
  write_gauge(page, "dragline_levels", census->levels, "Levels, whatever their state.");
  write_gauge(page, "dragline_levels_awaiting_approval", census->levels_awaiting_approval,
              "Levels that wait for a moderator.");
  write_gauge(page, "dragline_bans", census->bans, "Banned players, addresses and ranges.");
  write_gauge(page, "dragline_ranked_times", census->ranked_times, "Times on all the boards.");
  write_gauge(page, "dragline_backup_timestamp_seconds", (double)metrics->backup_unix_seconds,
              "When the newest scheduled backup was made; 0 if none was.");
  write_gauge(page, "dragline_backup_fails", metrics->backup_fails,
              "1 if the last scheduled backup failed.");
  write_counter(page, "dragline_received_bytes_total", (double)metrics->bytes_in,
                "On the game's port, with IP and UDP headers.");
  write_counter(page, "dragline_sent_bytes_total", (double)metrics->bytes_out,
                "On the game's port, with IP and UDP headers.");
  write_refusals(page, metrics);
  write_process(page);
}
