#include "client/loadtest/timeline.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"

enum { POINTS_PER_DOUBLING = 500 }; // Of the time between two.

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

static double percentile(const Histogram *histogram, double percent) {
  return histogram->count ? histogram_percentile(histogram, percent) : NAN;
}

static double rate(const Measurements *tally, int64_t count) {
  return tally->bot_seconds > 0 ? measurements_rate(tally, count) : NAN;
}

static Point point_of(const Measurements *tally, double seconds, int playing) {
  return (Point){{
      [SERIES_SECONDS] = seconds,
      [SERIES_PLAYING] = playing,
      [SERIES_LATENCY_P50] = percentile(&tally->latency_ms, 50),
      [SERIES_LATENCY_P99] = percentile(&tally->latency_ms, 99),
      [SERIES_LATENCY_MAX] = percentile(&tally->latency_ms, 100),
      [SERIES_LATENESS_P99] = percentile(&tally->lateness_ms, 99),
      [SERIES_LATENESS_MAX] = percentile(&tally->lateness_ms, 100),
      [SERIES_SNAPSHOTS] = rate(tally, tally->snapshots),
      [SERIES_BYTES_DOWN] = rate(tally, tally->bytes_down),
      [SERIES_BYTES_UP] = rate(tally, tally->bytes_up),
      [SERIES_LAUNCHES] = (double)tally->events[EVENT_LAUNCH] / tally->seconds,
      [SERIES_CHECKPOINTS] = (double)tally->events[EVENT_CHECKPOINT] / tally->seconds,
      [SERIES_RESPAWNS] = (double)tally->events[EVENT_RESPAWN] / tally->seconds,
      [SERIES_TICK_MEAN] = server_tick_mean_ms(&tally->server),
      [SERIES_TICK_P99] = server_tick_percentile_ms(&tally->server, 99),
      [SERIES_CPU] = server_cpu_percent(&tally->server),
      [SERIES_MEMORY] = server_memory_megabytes(&tally->server),
  }};
}

void timeline_add(Timeline *timeline, const Measurements *tally, double seconds, int playing) {
  measurements_merge(&timeline->pending, tally);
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
