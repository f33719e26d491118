#include "client/loadtest/measurements.h"

void measurements_merge(Measurements *into, const Measurements *from) {
  into->seconds += from->seconds;
  into->bot_seconds += from->bot_seconds;
  into->snapshots += from->snapshots;
  into->bytes_down += from->bytes_down;
  into->bytes_up += from->bytes_up;
  into->joins += from->joins;
  into->join_bytes += from->join_bytes;
  for (int type = 0; type < EVENT_TYPE_COUNT; type++)
    into->events[type] += from->events[type];
  histogram_merge(&into->latency_ms, &from->latency_ms);
  histogram_merge(&into->lateness_ms, &from->lateness_ms);
  histogram_merge(&into->correction, &from->correction);
  server_metrics_merge(&into->server, &from->server);
}

double measurements_rate(const Measurements *measured, int64_t count) {
  return measured->bot_seconds > 0 ? (double)count / measured->bot_seconds : 0;
}

double measurements_bytes_to_join(const Measurements *measured) {
  return measured->joins > 0 ? (double)measured->join_bytes / (double)measured->joins : 0;
}

bool measurements_is_valid(const Measurements *measured) {
  return histogram_percentile(&measured->lateness_ms, 99) <= MOST_LATENESS_MS;
}
