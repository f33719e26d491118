#include "server/service/metrics.h"

static const int64_t TICK_BOUNDS_US[] = {250,   500,   1000,  2000,  4000,   6000,    8000, 10000,
                                         12000, 14000, 16700, 33400, 100000, 1000000, 0};
static const int64_t ROUND_TRIP_BOUNDS_US[] = {10000,  25000,  50000,  75000,   100000,
                                               150000, 250000, 500000, 1000000, 0};
_Static_assert(COUNT_OF(TICK_BOUNDS_US) <= HISTOGRAM_BOUNDS_MAX,
               "a histogram has a count for each bound");

Metrics metrics_make(int64_t now_us) {
  return (Metrics){.ticks = {.bounds_us = TICK_BOUNDS_US},
                   .round_trips = {.bounds_us = ROUND_TRIP_BOUNDS_US},
                   .started_us = now_us};
}

static void histogram_add(DurationHistogram *histogram, int64_t time_us) {
  int bucket = 0;
  while (histogram->bounds_us[bucket] && time_us > histogram->bounds_us[bucket])
    bucket++;
  histogram->counts[bucket]++;
  histogram->sum_us += time_us;
}

// Each connection's round trip is sampled once a second. The samples are spread over the ticks.
void metrics_record_tick(Metrics *metrics, const Host *host, int64_t took_us) {
  histogram_add(&metrics->ticks, took_us);
  HostStatus status = host_status(host);
  for (int peer = (int)(status.tick % TICKS_PER_SECOND); peer < status.connection_limit;
       peer += TICKS_PER_SECOND) {
    PlayerInfo player;
    if (host_player(host, peer, &player))
      histogram_add(&metrics->round_trips, player.round_trip_ms * INT64_C(1000));
  }
}

void metrics_refresh(Metrics *metrics, const Host *host) {
  const Link *link = host_link(host);
  metrics->status = host_status(host);
  metrics->census = host_census(host);
  metrics->bytes_in = link->bytes_in;
  metrics->bytes_out = link->bytes_out;
  metrics->link_refusals = link->refusals;

  metrics->listed_count = 0;
  if (metrics->status.has_password || metrics->status.is_private)
    return;
  for (int i = 0; i < metrics->status.rooms && metrics->listed_count < LISTED_ROOMS_MAX; i++)
    if (!room_settings(host_room(host, i))->is_private)
      metrics->listed[metrics->listed_count++] = room_summary(host_room(host, i));
}
