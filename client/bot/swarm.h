// Many bots, each a real client with a connection of its own, and the figures that they gather.
#pragma once

#include "client/bot/histogram.h"
#include "client/bot/pilot.h"
#include "proto/link/impaired_link.h"

typedef struct SwarmConfig {
  int bot_count;
  const char *server;   // For messages.
  const char *name;     // Each bot adds its number.
  const char *level;    // What to ask the server for; may be empty.
  const char *room;     // Likewise.
  const char *password; // The server's; may be NULL.
  const char *route; // The LEVEL whose route to follow; if empty, that of the level they are given.
  bool play_again;   // After a win.
  double ramp_seconds;
  Impairment impairment;
  Clumsiness clumsiness;
  uint64_t seed;
  FILE *log; // For every step and event; may be NULL.
  Link *(*connect)(void *context, Error *error);
  void *context;
} SwarmConfig;

typedef struct Swarm Swarm;

typedef struct Runner {
  Swarm *swarm;
  Session *session; // NULL until its turn in the ramp.
  Pilot pilot;
  bool joined, ended, finished;
  int64_t connected_us;
} Runner;

struct Swarm {
  SwarmConfig config;
  Runner *runners;
  RouteBook routes;
  int64_t start_us, now_us;
  int joined, dropped, refused, finished;
  Error first_error; // Why the first bot to be refused or dropped was.
  int64_t events[EVENT_TYPE_COUNT];
  Histogram latency_ms, lateness_ms, correction;
};

Swarm *swarm_create(const SwarmConfig *config, int64_t now_us);
void swarm_destroy(Swarm *swarm);
void swarm_update(Swarm *swarm, int64_t now_us);

static inline bool swarm_has_failed(const Swarm *swarm) {
  return swarm->dropped + swarm->refused > 0;
}

static inline bool swarm_has_finished(const Swarm *swarm) {
  return swarm->finished == swarm->config.bot_count;
}

static inline double swarm_seconds(const Swarm *swarm) {
  return (double)(swarm->now_us - swarm->start_us) / MICROSECONDS;
}
