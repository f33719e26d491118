// Exponential smoothing that does not depend on the frame rate.
#pragma once

#include <math.h>

// The share of a gap that closes in this time. `rate` is in 1/s.
static inline double ease(double rate, double seconds) {
  return 1 - exp(-rate * seconds);
}
