// Clock sync. The client runs ahead of the server by just enough that its inputs arrive in time,
// and that lead is the server's input buffer: it grows with jitter and loss, and shrinks again.
//
// Each snapshot says "at tick S, the newest input I had was N". If N was made at local time T, then
// a clock that read S at T would have been in time. S - T is a sample of the offset that is needed.
// The server looks at its socket once a tick, so a sample is up to a tick too high, and that is
// nearly all the margin that a steady network needs. One that keeps making inputs late gets more.
//
// An outage, such as a Wi-Fi stall, makes a run of samples that say nothing about the network that
// follows it. So one outage is left out. If another comes soon after, they count.
#pragma once

#include "client/session/input_log.h"
#include "proto/wire/snapshot.h"

enum { CLOCK_SYNC_SAMPLES = 120 }; // Four seconds of snapshots.

// Times are in ticks, on the local clock.
typedef struct ClockSync {
  double offset, target; // The game's tick is local time + offset.
  double samples[CLOCK_SYNC_SAMPLES];
  int sample_count;

  // Samples that name the same input wait here, until it is known whether they were an outage.
  double waiting[CLOCK_SYNC_SAMPLES];
  int waiting_count;
  int64_t waiting_input;
  int64_t outage_tick; // When the last outage that was left out ended; or 0.

  // A lapse is a run of snapshots whose own tick's input was missing. After several, the clock is
  // "wary" for a while, and keeps a larger margin.
  bool was_late;
  int recent_lapses;
  int64_t first_lapse_tick;
  int64_t wary_until_tick;
  bool is_wary;

  // The same as `offset` and `target`, for the delayed clock that interpolation uses.
  double interpolation_offset, interpolation_target;
} ClockSync;

// Starts again from a message, received at `now`, which says that the server is at `tick`.
void clock_sync_reset(ClockSync *clock, double now, int64_t tick, double round_trip);

// The server was paused, and has skipped this many ticks of real time.
void clock_sync_set_back(ClockSync *clock, double ticks);
// `inputs` must hold the newest input that the header names.
void clock_sync_add_sample(ClockSync *clock, const SnapshotHeader *header, const InputLog *inputs);
void clock_sync_note_arrival(ClockSync *clock, double now, int64_t snapshot_tick);

// Moves the offsets toward their targets, gently enough that nobody sees it.
void clock_sync_advance(ClockSync *clock, double elapsed);
