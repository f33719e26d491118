// A run's progress, saved: enough to put its team back at the last checkpoint, in another process,
// with every door that they opened still open.
#pragma once

#include "server/sim/sim.h"

// It is a single allocation. Release it with free().
typedef struct SavedRun {
  char level[NAME_SIZE];
  int64_t fingerprint; // Its entities' states fit only a level that has this fingerprint.
  char checkpoint_id[NAME_SIZE];
  int64_t tick;
  Progress progress;
  int awake_count;
  size_t states_size;
  int32_t awake[]; // Entity indices. The entities' states follow them, as a MESSAGE_STATES.
} SavedRun;

SavedRun *saved_run_create(int awake_count, size_t states_size);
SavedRun *saved_run_capture(const Sim *sim, int64_t fingerprint);
SavedRun *saved_run_copy(const SavedRun *saved_run); // Returns NULL for NULL.

static inline uint8_t *saved_run_states(const SavedRun *saved_run) {
  return (uint8_t *)(saved_run->awake + saved_run->awake_count);
}

bool saved_run_fits(const SavedRun *saved_run, const Level *level, int64_t fingerprint);

// Makes a sim whose first step puts the team at the checkpoint. Its tick is no earlier than `tick`.
// In a level that has changed, it starts afresh at the checkpoint with the same id, and the run can
// set no best time. Returns NULL if there is no such checkpoint, or the saved run is damaged.
Sim *saved_run_restore(const SavedRun *saved_run, const Level *level, int64_t fingerprint,
                       int64_t tick, Lineup lineup);
