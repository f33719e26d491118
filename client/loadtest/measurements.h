// All that is measured over one stretch of a run. Stretches add up to longer ones.
#pragma once

#include "client/loadtest/histogram.h"
#include "client/loadtest/server_metrics.h"
#include "common/level/progress.h"

// Bots that are later than this have missed a tick, and so measure themselves as much as the
// server.
#define MOST_LATENESS_MS TICK_BUDGET_MS

// A zeroed Measurements is an empty one.
typedef struct Measurements {
  double seconds;
  double bot_seconds; // From each bot's joining until its end, reconnecting or not.
  int64_t snapshots, bytes_down, bytes_up, late_inputs; // In those seconds.
  int64_t joins, join_bytes; // The bytes sent to bots before they joined: mostly the level.
  int64_t events[EVENT_TYPE_COUNT];
  Histogram latency_ms;  // From when an input was due until a snapshot showed it applied.
  Histogram lateness_ms; // How far the bots' own updates were behind their schedule.
  Histogram correction;  // How far a snapshot moved a predicted character, in units.
  Histogram join_ms;
  ServerMetrics server;
} Measurements;

// A report holds these beside its figures, so that reports can be merged.
typedef struct NamedHistogram {
  const char *name;
  size_t offset; // In Measurements.
} NamedHistogram;

extern const NamedHistogram measurements_histograms[]; // The last has no name.
extern const FieldTable measurements_totals_table;

void measurements_merge(Measurements *into, const Measurements *from);

// `count` for each bot and second. If no bot was connected, one gives 0 and the other NAN.
double measurements_rate(const Measurements *measured, int64_t count);
double measurements_rate_or_nan(const Measurements *measured, int64_t count);

double measurements_bytes_to_join(const Measurements *measured); // The mean.

// The share of inputs that reached the server after their tick. NAN if no snapshot came.
double measurements_late_percent(const Measurements *measured);

// Whether the bots kept to their own schedule 99 times in 100.
bool measurements_is_valid(const Measurements *measured);
