// Time in the game. The world moves in whole ticks; a Moment also names the instants between them.
#pragma once

#include <stdint.h>

enum { TICKS_PER_SECOND = 60 };

#define TICK_SECONDS (1.0 / TICKS_PER_SECOND)
#define TICK_MAX (INT64_C(1) << 42) // Two thousand years, and still exact in a double.
#define MICROSECONDS INT64_C(1000000)

typedef struct Moment {
  int64_t tick;
  double fraction; // Of the way to the next tick.
} Moment;

static inline int32_t ticks_from_seconds(double seconds) {
  return (int32_t)(seconds * TICKS_PER_SECOND + 0.5);
}

// Seconds from `tick` to `moment`.
static inline double moment_seconds_since(Moment moment, int64_t tick) {
  return ((double)(moment.tick - tick) + moment.fraction) * TICK_SECONDS;
}
