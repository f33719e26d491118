#include "common/base/trig.h"

#include <stdint.h>

#include "common/base/vec.h"

// The Taylor series in Horner's form, good to 1e-16 within 45 degrees of zero.
// `power` is that of the first term: 0 gives the cosine, 1 gives the sine divided by x.
static double series(double x, int power) {
  static const double inverse_factorials[] = {1,
                                              1,
                                              1 / 2.0,
                                              1 / 6.0,
                                              1 / 24.0,
                                              1 / 120.0,
                                              1 / 720.0,
                                              1 / 5040.0,
                                              1 / 40320.0,
                                              1 / 362880.0,
                                              1 / 3628800.0,
                                              1 / 39916800.0,
                                              1 / 479001600.0,
                                              1 / 6227020800.0,
                                              1 / 87178291200.0,
                                              1 / 1307674368000.0};
  double sum = 0;
  for (int term = 14 + power; term >= 0; term -= 2)
    sum = inverse_factorials[term] - sum * (x * x);
  return sum;
}

static double sine_after_quarter_turns(double degrees, int64_t extra_quarters) {
  double quarters = real_round(degrees / 90);
  double x = (degrees - quarters * 90) * RADIANS_PER_DEGREE;
  int64_t quadrant = ((int64_t)quarters + extra_quarters) & 3;
  double value = quadrant % 2 ? series(x, 0) : x * series(x, 1);
  return quadrant >= 2 ? -value : value;
}

double trig_sin(double degrees) {
  return sine_after_quarter_turns(degrees, 0);
}

double trig_cos(double degrees) {
  return sine_after_quarter_turns(degrees, 1);
}
