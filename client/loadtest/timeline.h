// A run as it went, for plots: one point a second, and fewer as a long run goes on.
#pragma once

#include "client/loadtest/measurements.h"

// The order is that of `series_names`.
typedef enum Series {
  SERIES_SECONDS,
  SERIES_PLAYING,
  SERIES_LATENCY_P50,
  SERIES_LATENCY_P99,
  SERIES_LATENCY_MAX,
  SERIES_LATENESS_P99,
  SERIES_LATENESS_MAX,
  SERIES_SNAPSHOTS,
  SERIES_BYTES_DOWN,
  SERIES_BYTES_UP,
  SERIES_LAUNCHES,
  SERIES_CHECKPOINTS,
  SERIES_RESPAWNS,
  SERIES_TICK_MEAN,
  SERIES_TICK_P99,
  SERIES_CPU,
  SERIES_MEMORY,
  SERIES_COUNT
} Series;

extern const char *const series_names[SERIES_COUNT];

// NAN for what was not measured.
typedef struct Point {
  double values[SERIES_COUNT];
} Point;

// A zeroed Timeline is an empty one.
typedef struct Timeline {
  Point *points;
  int count, capacity;
  Measurements pending; // Since the last point.
} Timeline;

// `measured` is of the stretch that ends at `seconds`.
void timeline_add(Timeline *timeline, const Measurements *measured, double seconds, int playing);
void timeline_release(Timeline *timeline);
