// For benchmarks. It counts this thread's own time, so other work on the machine adds little.
#pragma once

#include <stdio.h>
#include <time.h>

#include "client/loadtest/histogram.h"

typedef struct Stopwatch {
  Histogram laps_us;
  double total_us, started_us;
} Stopwatch;

static inline double cpu_time_us(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static inline void stopwatch_start(Stopwatch *watch) {
  watch->started_us = cpu_time_us();
}

static inline void stopwatch_stop(Stopwatch *watch) {
  double lap_us = cpu_time_us() - watch->started_us;
  histogram_add(&watch->laps_us, lap_us);
  watch->total_us += lap_us;
}

static inline void stopwatch_print(const Stopwatch *watch, const char *name) {
  const Histogram *laps = &watch->laps_us;
  printf("  %-32s mean %8.2f  p99 %8.1f  max %8.1f µs\n", name,
         watch->total_us / (double)laps->count, histogram_percentile(laps, 99), laps->max);
}
