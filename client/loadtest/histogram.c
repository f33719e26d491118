#include "client/loadtest/histogram.h"

#include "common/base/vec.h"

static const double SMALLEST = 1e-4; // The top of bucket 1. Bucket 0 holds only zeros.
static const double GROWTH = 1.01;

void histogram_add(Histogram *histogram, double value) {
  double bucket = value > 0 ? real_clamp(1 + ceil(log(value / SMALLEST) / log(GROWTH)), 1,
                                         HISTOGRAM_BUCKETS - 1)
                            : 0;
  histogram->buckets[(int)bucket]++;
  histogram->count++;
  histogram->max = real_max(histogram->max, value);
}

void histogram_merge(Histogram *into, const Histogram *from) {
  for (int bucket = 0; bucket < HISTOGRAM_BUCKETS; bucket++)
    into->buckets[bucket] += from->buckets[bucket];
  into->count += from->count;
  into->max = real_max(into->max, from->max);
}

double histogram_percentile(const Histogram *histogram, double percent) {
  double wanted = (double)histogram->count * percent / 100;
  int64_t seen = 0;
  for (int bucket = 0; bucket < HISTOGRAM_BUCKETS - 1; bucket++) {
    seen += histogram->buckets[bucket];
    if ((double)seen >= wanted)
      return bucket == 0 ? 0 : real_min(SMALLEST * pow(GROWTH, bucket - 1), histogram->max);
  }
  return histogram->max;
}

double histogram_percentile_or_nan(const Histogram *histogram, double percent) {
  return histogram->count ? histogram_percentile(histogram, percent) : NAN;
}
