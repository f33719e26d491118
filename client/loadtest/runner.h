// One of a swarm's bots: its connection, its pilot, and its part of the swarm's figures.
#pragma once

#include "client/bot/wanderer.h"
#include "client/loadtest/swarm_state.h"

// A connection's totals at one time.
typedef struct Traffic {
  int64_t at_us, snapshots, bytes_in, bytes_out, late_inputs;
} Traffic;

typedef struct Runner {
  Swarm *swarm;
  int index;
  bool predicts, wanders;
  const char *level; // What it asks the server for.
  Rng rng;
  int64_t beat;     // The swarm's beat on which it is next due.
  Session *session; // NULL until its turn in the ramp, and after its end.
  bool ended;       // It was refused or dropped, and does not try again.
  bool has_joined, finished;
  bool has_kept_win; // The swarm's replay holds a run that it won.

  // Of this connection.
  int room; // In the swarm's logs; NOBODY until it has joined.
  int64_t dialled_us;
  int64_t leaves_us; // When churn replaces it.
  bool was_playing;
  bool has_started; // Its room has left the lobby.
  int seat;
  Traffic counted;        // What is already in the swarm's figures.
  double settled_ms;      // When the newest input that has been counted fell due.
  double last_latency_ms; // Of that input.
  Pilot pilot;
  Wanderer wanderer;
} Runner;

// Dials, again and again, but does not play. True once the server has answered.
bool runner_reach_server(Runner *runner);
void runner_fail(Runner *runner, const Error *why); // It counts as refused or dropped, and ends.

// Connects if it has not yet, and plays what is due.
void runner_update(Runner *runner);

// Says how far along its route it has come, as a clause that starts with its name.
void runner_describe_place(const Runner *runner, char *text, size_t size);

// Call it at the end of the run. A bot that is still reconnecting counts as dropped.
void runner_stop(Runner *runner);
