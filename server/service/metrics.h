// What a dedicated server reports about itself, as plain data that can cross to another thread.
#pragma once

#include "server/host/control.h"

enum { HISTOGRAM_BOUNDS_MAX = 16, LISTED_ROOMS_MAX = 100 };

// A histogram of durations.
typedef struct DurationHistogram {
  const int64_t *bounds_us; // Each bucket's upper bound, rising. The list ends with 0.
  // One count for each bound, and then one for everything longer.
  uint64_t counts[HISTOGRAM_BOUNDS_MAX + 1];
  int64_t sum_us;
} DurationHistogram;

typedef struct Metrics {
  DurationHistogram ticks, round_trips;
  int64_t started_us;
  int64_t backup_unix_seconds; // Of the newest scheduled one; or 0.
  bool backup_fails;

  // As they were at the last metrics_refresh.
  HostStatus status;
  Census census;
  uint64_t bytes_in, bytes_out, link_refusals;
  int listed_count;
  // Public rooms only, and none if the server has a password or is private.
  RoomSummary listed[LISTED_ROOMS_MAX];
} Metrics;

Metrics metrics_make(int64_t now_us);
// Call it after each tick. `took_us` is counted from when the tick was due.
void metrics_record_tick(Metrics *metrics, const Host *host, int64_t took_us);
void metrics_refresh(Metrics *metrics, const Host *host); // It looks at every room.
