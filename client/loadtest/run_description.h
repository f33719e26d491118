// What was run, as a report's `run` says it.
#pragma once

#include "client/loadtest/swarm_state.h"
#include "common/os/clock.h"
#include "proto/link/address.h"

typedef struct RunDescription {
  int64_t seed;
  char level[LEVEL_LIST_SIZE];
  char target[ADDRESS_SIZE]; // The server's host and port, or "local".
  char version[NAME_SIZE];   // Of the bots.
  char date[DATE_SIZE];      // Of the start.
  double rtt_ms, jitter_ms, loss_percent;
  int32_t bots, predict;
  double duration, ramp, churn; // In seconds. The duration is 0 for a run until the finish.
  bool wander;
  char scenario[PATH_SIZE];
} RunDescription;

extern const FieldTable run_description_table;

// One line for each field in which the two differ.
void run_descriptions_print_differences(const RunDescription *first, const RunDescription *second,
                                        FILE *out);
