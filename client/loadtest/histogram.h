// A histogram with logarithmic buckets: percentiles of any number of samples in fixed memory, to
// within about 1%. Zeros are exact.
#pragma once

#include <stdint.h>

enum { HISTOGRAM_BUCKETS = 2400 };

// A zeroed Histogram is an empty one.
typedef struct Histogram {
  int64_t buckets[HISTOGRAM_BUCKETS];
  int64_t count;
  double max;
} Histogram;

void histogram_add(Histogram *histogram, double value);
void histogram_merge(Histogram *into, const Histogram *from);

// Never less than the true figure. 0 if there are no samples.
double histogram_percentile(const Histogram *histogram, double percent);
double histogram_percentile_or_nan(const Histogram *histogram, double percent); // NAN for none.
