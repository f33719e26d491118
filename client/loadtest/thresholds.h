// What a run must keep within to pass, and how it did against each.
#pragma once

#include "client/loadtest/measurements.h"

// The order is that of the table in thresholds.c.
typedef enum Threshold {
  THRESHOLD_LATENCY,
  THRESHOLD_SNAPSHOTS,
  THRESHOLD_CORRECTION,
  THRESHOLD_DOWNLOAD,
  THRESHOLD_LATE_INPUTS,
  THRESHOLD_JOIN,
  THRESHOLD_FINISHED,
  THRESHOLD_TICK, // This and the rest need the server's metrics.
  THRESHOLD_CPU,
  THRESHOLD_MEMORY,
  THRESHOLD_COUNT
} Threshold;

typedef struct Thresholds {
  double limits[THRESHOLD_COUNT]; // 0 for none.
} Thresholds;

typedef struct Check {
  const char *flag;
  const char *figure, *unit; // For people.
  bool is_least;             // The limit is a minimum.
  bool is_timed;             // It says nothing of the server if the bots fell behind.
  double limit;
  double value; // NAN if it was not measured, which does not pass.
  bool passed;
} Check;

typedef struct Checks {
  Check at[THRESHOLD_COUNT];
  int count;
} Checks;

const char *threshold_flag(Threshold threshold);
bool thresholds_any(const Thresholds *thresholds);

// Each takes the worse of the whole run and the part after the ramp, so that a long, easy ramp
// hides nothing.
Checks thresholds_check(const Thresholds *thresholds, const Measurements *whole,
                        const Measurements *after_ramp, int finished);

// Says why a check did not pass.
void check_explain(const Check *check, Error *why);
