// A running 64-bit hash of numbers, to tell whether two simulations agree. Not cryptographic.
#pragma once

#include <stdint.h>
#include <string.h>

#include "common/base/vec.h"

#define HASH_START UINT64_C(0xcbf29ce484222325)

static inline uint64_t hash_int(uint64_t hash, int64_t value) {
  hash = (hash ^ (uint64_t)value) * UINT64_C(0x9e3779b97f4a7c15);
  return hash ^ (hash >> 29);
}

static inline uint64_t hash_real(uint64_t hash, double value) {
  int64_t bits = 0;
  if (value != 0) // -0 and +0 are the same state.
    memcpy(&bits, &value, sizeof bits);
  return hash_int(hash, bits);
}

static inline uint64_t hash_vec(uint64_t hash, Vec3 v) {
  return hash_real(hash_real(hash_real(hash, v.x), v.y), v.z);
}
