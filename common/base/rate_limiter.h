// A GCRA rate limiter (the generic cell rate algorithm, which behaves as a token bucket does).
// It stores one number: the time at which everything that has been spent will have been earned
// back. Time is in any unit, such as ticks or microseconds, as long as `now` and `period` share it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// `count` requests in each `period` on average, and up to `burst` at once.
typedef struct Rate {
  int64_t count, period, burst;
} Rate;

// A zeroed RateLimiter has its whole burst available.
typedef struct RateLimiter {
  int64_t scaled_idle_time; // Multiplied by the rate's count, so that no division rounds it.
} RateLimiter;

// Whether there is room for one more request.
static inline bool rate_limiter_allows(const RateLimiter *limiter, Rate rate, int64_t now) {
  return limiter->scaled_idle_time - now * rate.count <= (rate.burst - 1) * rate.period;
}

// Whether its whole burst is available, so that forgetting it would change nothing.
static inline bool rate_limiter_is_idle(const RateLimiter *limiter, Rate rate, int64_t now) {
  return limiter->scaled_idle_time <= now * rate.count;
}

// Counts `cost` requests, whether or not there is room for them.
static inline void rate_limiter_spend(RateLimiter *limiter, Rate rate, int64_t now, int64_t cost) {
  if (rate_limiter_is_idle(limiter, rate, now))
    limiter->scaled_idle_time = now * rate.count;
  limiter->scaled_idle_time += cost * rate.period;
}

// Spends `cost` and returns true if there is room for one request. So a costly request is never
// starved by cheap ones: it overdraws the limiter, and later requests wait for longer.
static inline bool rate_limiter_try(RateLimiter *limiter, Rate rate, int64_t now, int64_t cost) {
  if (!rate_limiter_allows(limiter, rate, now))
    return false;
  rate_limiter_spend(limiter, rate, now, cost);
  return true;
}
