// What a server says of itself on its metrics page, and what two such readings say of the time
// between them.
#pragma once

#include <stdint.h>

#include "common/base/error.h"

enum { TICK_BUCKETS_MAX = 64 };

#define TICK_BUDGET_MS 16.7

// How long ticks took, in the server's own buckets. The last bound is infinite.
typedef struct TickTimes {
  int bucket_count;
  double bounds_ms[TICK_BUCKETS_MAX];
  double within[TICK_BUCKETS_MAX]; // How many took no longer than each bound.
  double total_ms;
} TickTimes;

// Counts run from the server's start.
typedef struct ServerReading {
  int64_t at_us;
  TickTimes ticks;
  double cpu_seconds, memory_bytes, players;
} ServerReading;

// Over some stretch of time. A zeroed ServerMetrics is an empty one.
typedef struct ServerMetrics {
  TickTimes ticks;
  double seconds, cpu_seconds, player_seconds;
  double most_memory_bytes;
} ServerMetrics;

// `page` is in Prometheus's text format. It sets all but the time.
bool server_reading_parse(ServerReading *reading, const char *page, Error *error);

// Empty if the server started afresh between the two.
ServerMetrics server_metrics_between(const ServerReading *before, const ServerReading *after);
void server_metrics_merge(ServerMetrics *into, const ServerMetrics *from);

// Each of these is NAN if nothing was measured. A percentile is the bound of its bucket, so it is
// never less than the true figure, and may be infinite.
double server_tick_percentile_ms(const ServerMetrics *figures, double percent);
double server_tick_mean_ms(const ServerMetrics *figures);
double server_ticks_on_time_percent(const ServerMetrics *figures);
double server_cpu_percent(const ServerMetrics *figures); // Of one core.
double server_cpu_us_per_player_second(const ServerMetrics *figures);
double server_memory_megabytes(const ServerMetrics *figures);
