#include "common/base/rng.h"

uint64_t rng_next(Rng *rng) {
  rng->state += UINT64_C(0x9e3779b97f4a7c15);
  uint64_t bits = rng->state;
  bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

double rng_between(Rng *rng, double low, double high) {
  return low + (high - low) * ((double)(rng_next(rng) >> 11) * 0x1p-53);
}

int rng_below(Rng *rng, int limit) {
  return (int)(rng_next(rng) % (uint64_t)limit);
}

bool rng_chance(Rng *rng, double probability) {
  return rng_between(rng, 0, 1) < probability;
}

Vec3 rng_inside(Rng *rng, Bounds bounds) {
  // One draw a statement: C leaves the order within an initialiser open.
  double x = rng_between(rng, bounds.low.x, bounds.high.x);
  double y = rng_between(rng, bounds.low.y, bounds.high.y);
  double z = rng_between(rng, bounds.low.z, bounds.high.z);
  return (Vec3){x, y, z};
}

Vec3 rng_direction(Rng *rng) {
  for (;;) {
    Vec3 point = rng_inside(rng, bounds_around(VEC_ZERO, 1));
    double length = vec_length(point);
    if (length > 0.01 && length <= 1)
      return vec_scale(point, 1 / length);
  }
}
