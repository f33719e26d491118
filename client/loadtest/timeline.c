#include "client/loadtest/timeline.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"

enum { POINTS_PER_DOUBLING = 500 }; // After this many, points are twice as far apart.

const char *const series_names[SERIES_COUNT] = {
    "seconds",
    "playing",
    "input_latency_p50_ms",
    "input_latency_p99_ms",
    "input_latency_max_ms",
    "bot_lateness_p99_ms",
    "bot_lateness_max_ms",
    "snapshots_per_second",
    "bytes_down_per_second",
    "bytes_up_per_second",
    "launches_per_second",
    "checkpoints_per_second",
    "respawns_per_second",
    "tick_mean_ms",
    "tick_p99_ms",
    "server_cpu_percent",
    "server_memory_megabytes",
};

static Point point_of(const Measurements *measured, double seconds, int playing) {
  return (Point){{
      [SERIES_SECONDS] = seconds,
      [SERIES_PLAYING] = playing,
      [SERIES_LATENCY_P50] = histogram_percentile_or_nan(&measured->latency_ms, 50),
      [SERIES_LATENCY_P99] = histogram_percentile_or_nan(&measured->latency_ms, 99),
      [SERIES_LATENCY_MAX] = histogram_percentile_or_nan(&measured->latency_ms, 100),
      [SERIES_LATENESS_P99] = histogram_percentile_or_nan(&measured->lateness_ms, 99),
      [SERIES_LATENESS_MAX] = histogram_percentile_or_nan(&measured->lateness_ms, 100),
      [SERIES_SNAPSHOTS] = measurements_rate_or_nan(measured, measured->snapshots),
      [SERIES_BYTES_DOWN] = measurements_rate_or_nan(measured, measured->bytes_down),
      [SERIES_BYTES_UP] = measurements_rate_or_nan(measured, measured->bytes_up),
      [SERIES_LAUNCHES] = (double)measured->events[EVENT_LAUNCH] / measured->seconds,
      [SERIES_CHECKPOINTS] = (double)measured->events[EVENT_CHECKPOINT] / measured->seconds,
      [SERIES_RESPAWNS] = (double)measured->events[EVENT_RESPAWN] / measured->seconds,
      [SERIES_TICK_MEAN] = server_tick_mean_ms(&measured->server),
      [SERIES_TICK_P99] = server_tick_percentile_ms(&measured->server, 99),
      [SERIES_CPU] = server_cpu_percent(&measured->server),
      [SERIES_MEMORY] = server_memory_megabytes(&measured->server),
  }};
}

void timeline_add(Timeline *timeline, const Measurements *measured, double seconds, int playing) {
  measurements_merge(&timeline->pending, measured);
  if (timeline->pending.seconds < ldexp(1, timeline->count / POINTS_PER_DOUBLING) - 0.5)
    return;
  timeline->points =
      memory_reserve(timeline->points, &timeline->capacity, timeline->count + 1, sizeof(Point));
  timeline->points[timeline->count++] = point_of(&timeline->pending, seconds, playing);
  memset(&timeline->pending, 0, sizeof timeline->pending);
}

void timeline_release(Timeline *timeline) {
  free(timeline->points);
  timeline->points = NULL;
  timeline->count = timeline->capacity = 0;
}
