#include "client/loadtest/measurements.h"
#include "proto/wire/snapshot.h"

const NamedHistogram measurements_histograms[] = {
    {"input_latency_ms", offsetof(Measurements, latency_ms)},
    {"correction", offsetof(Measurements, correction)},
    {"join_ms", offsetof(Measurements, join_ms)},
    {"bot_lateness_ms", offsetof(Measurements, lateness_ms)},
    {NULL, 0},
};

#define TOTAL(tag, name, member) FIELD_AS(tag, name, Measurements, member, RANGE(0, 0x1p53))

static const Field totals[] = {
    TOTAL(1, "seconds", seconds),
    TOTAL(2, "bot_seconds", bot_seconds),
    TOTAL(3, "snapshots", snapshots),
    TOTAL(4, "bytes_down", bytes_down),
    TOTAL(5, "bytes_up", bytes_up),
    TOTAL(6, "late_inputs", late_inputs),
    TOTAL(7, "joins", joins),
    TOTAL(8, "join_bytes", join_bytes),
    TOTAL(9, "server_seconds", server.seconds),
    TOTAL(10, "server_cpu_seconds", server.cpu_seconds),
    TOTAL(11, "server_player_seconds", server.player_seconds),
    TOTAL(12, "server_tick_ms", server.ticks.total_ms),
    TOTAL(13, "server_memory_bytes", server.most_memory_bytes),
};
const FieldTable measurements_totals_table = FIELD_TABLE(Measurements, totals);

void measurements_merge(Measurements *into, const Measurements *from) {
  into->seconds += from->seconds;
  into->bot_seconds += from->bot_seconds;
  into->snapshots += from->snapshots;
  into->bytes_down += from->bytes_down;
  into->bytes_up += from->bytes_up;
  into->late_inputs += from->late_inputs;
  into->joins += from->joins;
  into->join_bytes += from->join_bytes;
  for (int type = 0; type < EVENT_TYPE_COUNT; type++)
    into->events[type] += from->events[type];
  histogram_merge(&into->latency_ms, &from->latency_ms);
  histogram_merge(&into->lateness_ms, &from->lateness_ms);
  histogram_merge(&into->correction, &from->correction);
  histogram_merge(&into->join_ms, &from->join_ms);
  server_metrics_merge(&into->server, &from->server);
}

double measurements_rate(const Measurements *measured, int64_t count) {
  return measured->bot_seconds > 0 ? (double)count / measured->bot_seconds : 0;
}

double measurements_rate_or_nan(const Measurements *measured, int64_t count) {
  return measured->bot_seconds > 0 ? measurements_rate(measured, count) : NAN;
}

double measurements_bytes_to_join(const Measurements *measured) {
  return measured->joins > 0 ? (double)measured->join_bytes / (double)measured->joins : 0;
}

double measurements_late_percent(const Measurements *measured) {
  int64_t inputs = measured->snapshots * SNAPSHOT_INTERVAL;
  return inputs > 0 ? 100 * (double)measured->late_inputs / (double)inputs : NAN;
}

bool measurements_is_valid(const Measurements *measured) {
  return histogram_percentile(&measured->lateness_ms, 99) <= MOST_LATENESS_MS;
}
