// Simulates a replay again from its journal, and compares the result with its hashes and with
// the snapshots that a viewer would see.
#pragma once

#include "proto/replay/replay.h"
#include "server/sim/sim.h"

// A replay is unsound if it is malformed, and so cannot be compared at all.
typedef enum Outcome { OUTCOME_SAME, OUTCOME_DIFFERENT, OUTCOME_UNSOUND } Outcome;

typedef struct VerifyResult {
  Outcome outcome;
  Error why; // Unless it is the same.
  int64_t different_tick;

  char level[NAME_SIZE];
  int64_t ticks; // That were simulated and agreed.
  int edits;
  int gaps;        // Where a player who recorded it had lost the connection.
  bool from_start; // Of the run, and not from a checkpoint or a late arrival.
  Progress progress;
} VerifyResult;

VerifyResult replay_verify(const Replay *replay);
