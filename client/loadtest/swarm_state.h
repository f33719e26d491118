// The data that a swarm shares with its runners.
#pragma once

#include "client/loadtest/measurements.h"
#include "client/loadtest/room_log.h"
#include "client/loadtest/scenario.h"
#include "proto/link/impaired_link.h"
#include "proto/wire/codec.h"

enum { LEVEL_LIST_SIZE = SCENARIO_MAX_LEVELS * (NAME_SIZE + 2) };

typedef struct SwarmConfig {
  int bot_count;
  int predicting;       // How many of the bots predict, at most.
  const char *server;   // For messages.
  const char *name;     // Each bot adds its number.
  const char *level;    // What to ask the server for; may be empty.
  const char *room;     // Likewise.
  const char *password; // The server's; may be NULL.
  const char *route; // The LEVEL whose route to follow; if empty, that of the level they are given.
  bool wander;       // They follow no route.
  // May be NULL. Its stages take the place of the ramp, and any levels that of `level`.
  Scenario *scenario;
  bool play_again;   // After a win.
  bool is_load_test; // So its runs set no times.
  double ramp_seconds;
  double churn_seconds; // The mean stay of a bot, before a new one takes its place; 0 for ever.
  Impairment impairment;
  Clumsiness clumsiness;
  uint64_t seed;
  Encoder *replay; // For the first bot's first win, or else its last run; may be NULL.
  FILE *log;       // For every step and event; may be NULL.
  Link *(*connect)(void *context, Error *error);
  void *context;
} SwarmConfig;

typedef struct Counts {
  int bots, predicting;
  int playing; // Now. The rest are for the whole run.
  int joined, refused, dropped, finished;
  int reconnects; // Connections that were lost, and dialled again.
  int churned, rooms;
} Counts;

typedef struct Swarm {
  SwarmConfig config;
  struct Runner *runners;
  RouteBook routes;
  LevelCache level_cache;
  RoomLogs rooms;
  char level[LEVEL_LIST_SIZE]; // The first that a bot was given, or those of a mix.
  int64_t start_us, now_us;
  int64_t beat; // The next to run; see swarm.h.
  int wanted;   // Runners from this one on should not be playing now.
  Counts counts;
  Error first_error;     // The reason for the first refusal or drop.
  Measurements measured; // Since its owner last emptied it.
} Swarm;

static inline bool counts_have_failure(const Counts *counts) {
  return counts->dropped + counts->refused > 0;
}

static inline double swarm_seconds(const Swarm *swarm) {
  return (double)(swarm->now_us - swarm->start_us) / MICROSECONDS;
}
