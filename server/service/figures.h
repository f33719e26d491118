// What a dedicated server says of itself, as plain data that can cross to another thread.
#pragma once

#include "server/host/control.h"

enum { TALLY_BOUNDS_MAX = 16, LISTED_ROOMS_MAX = 100 };

// A histogram of times.
typedef struct Tally {
  const int64_t *bounds_us; // Rising, and ending with 0.
  uint64_t
      counts[TALLY_BOUNDS_MAX + 1]; // The one after the last bound's is for all that is longer.
  int64_t sum_us;
} Tally;

typedef struct Figures {
  Tally ticks, round_trips;
  int64_t started_us;

  // As they were at the last figures_count.
  Census census;
  int max_players;
  bool draining, has_password, cannot_save;
  uint64_t bytes_in, bytes_out, link_refusals, refusals[REFUSAL_LIMIT];
  int listed_count;
  RoomSummary listed[LISTED_ROOMS_MAX]; // Public rooms only, and none if the server has a password.
} Figures;

Figures figures_make(int64_t now_us);
// After each tick. `took_us` runs from when it was due.
void figures_note_tick(Figures *figures, const Host *host, int64_t took_us);
void figures_count(Figures *figures, const Host *host); // This looks at every room.
