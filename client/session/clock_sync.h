// Clock sync. The client runs ahead of the server by just enough that its inputs arrive in time,
// and that lead is the server's input buffer: it grows with jitter and loss, and shrinks again.
//
// Each snapshot says "at tick S, the newest input I had was N". If N fell due at local time T, then
// a clock that read S at T would only just have been in time. S - T is a sample of the offset that
// is needed, and it does not depend on the offset in use, so there is no feedback to oscillate.
#pragma once

#include "common/base/tick.h"

enum { CLOCK_SYNC_SAMPLES = 120 }; // Four seconds of snapshots.

// Times are in ticks, on the local clock.
typedef struct ClockSync {
  double offset, target; // The game's tick is local time + offset.
  double samples[CLOCK_SYNC_SAMPLES];
  int sample_count;
  double interpolation_offset,
      interpolation_target; // The same for the delayed clock that interpolation uses.
} ClockSync;

// Starts again from a message, received at `now`, which says that the server is at `tick`.
void clock_sync_reset(ClockSync *clock, double now, int64_t tick, double round_trip);

void clock_sync_add_sample(ClockSync *clock, int64_t snapshot_tick, double input_due);
void clock_sync_note_arrival(ClockSync *clock, double now, int64_t snapshot_tick);

// Moves the offsets toward their targets, gently enough that nobody sees it.
void clock_sync_advance(ClockSync *clock, double elapsed);
