// One run of a swarm from its first bot to its verdict, and all that it found.
#pragma once

#include "client/loadtest/run_description.h"
#include "client/loadtest/swarm.h"
#include "client/loadtest/thresholds.h"
#include "client/loadtest/timeline.h"
#include "proto/link/address.h"

typedef struct TrialConfig {
  SwarmConfig swarm;
  bool until_finish;
  double seconds;      // The run's length; with `until_finish`, the most that it may take.
  double wait_seconds; // For a server that is still starting.
  Thresholds thresholds;
  bool requires_valid;
  const char *scenario_name; // May be NULL.
  const Address *metrics;    // May be NULL.
  FILE *progress;            // Likewise.
  // If set, time is made up and passes as fast as the work allows. This runs the embedded server.
  void (*run_server)(void *server, int64_t now_us);
  void *server;
} TrialConfig;

typedef struct Trial {
  TrialConfig config;
  RunDescription run;
  Counts counts;
  Measurements whole, after_ramp;
  Timeline timeline;
  int metrics_failures;
  Checks checks;
  bool valid; // The bots kept up, so the figures are the server's and not their own.
  bool passed;
  Error why_failed;
} Trial;

// NULL if the server's metrics cannot be read, in which case no bot has joined.
Trial *trial_run(const TrialConfig *config, Error *error);
void trial_destroy(Trial *trial);

// Whether the part after the ramp has figures of its own.
static inline bool trial_has_ramp(const Trial *trial) {
  return trial->config.swarm.ramp_seconds > 0 && trial->after_ramp.seconds > 0;
}
