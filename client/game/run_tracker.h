// Follows the run that this player is in, and keeps their records up to date: splits against their
// best, crumbs, and the result.
#pragma once

#include "client/game/records.h"
#include "client/session/replica.h"

// A zeroed RunTracker has seen no run.
typedef struct RunTracker {
  Records *records; // NULL if this game's runs are not the player's own.
  int32_t run;
  int levels_seen, edits_seen;
  bool is_edited;
  Record best; // As it was when the run began.
  int64_t splits[SPLITS_MAX];

  // For the display.
  int64_t split_ticks;   // This run's time at its last checkpoint.
  int64_t split_to_beat; // The best run's time there; or 0.
  bool has_finished, is_new_best;
  bool is_ranked; // It has had no assist and no edit.

  // For the owner to act on, and clear.
  bool has_new_run, records_changed, ghost_changed;
} RunTracker;

void run_tracker_update(RunTracker *tracker, const Replica *replica, bool is_local); // Each frame.
void run_tracker_take_event(RunTracker *tracker, const Replica *replica, const Event *event);
