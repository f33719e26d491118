#include "common/base/rate_limiter.h"
#include "common/base/rng.h"
#include "tests/support/test.h"

TEST(a_burst_is_allowed_at_once_and_then_the_average_rate) {
  const Rate rate = {.count = 4, .period = 60, .burst = 10};
  RateLimiter limiter = {0};
  for (int i = 0; i < 10; i++)
    assert_true(rate_limiter_try(&limiter, rate, 100, 1));
  assert_false(rate_limiter_try(&limiter, rate, 114, 1));
  assert_true(rate_limiter_try(&limiter, rate, 115, 1));
  assert_false(rate_limiter_is_idle(&limiter, rate, 264));
  assert_true(rate_limiter_is_idle(&limiter, rate, 265));
}

TEST(a_costly_request_makes_later_ones_wait) {
  const Rate rate = {.count = 1, .period = 10, .burst = 2};
  RateLimiter limiter = {0};
  assert_true(rate_limiter_try(&limiter, rate, 0, 5));
  assert_false(rate_limiter_allows(&limiter, rate, 39));
  assert_true(rate_limiter_allows(&limiter, rate, 40));
}

// The model is a token bucket, with tokens counted in 1 / period of a request.
TEST(it_agrees_with_a_token_bucket_on_random_traffic) {
  for (uint64_t seed = 1; seed <= 200; seed++) {
    Rng rng = {seed};
    Rate rate = {1 + rng_below(&rng, 9), 1 + rng_below(&rng, 60), 1 + rng_below(&rng, 12)};
    RateLimiter limiter = {0};
    int64_t full = rate.burst * rate.period;
    int64_t tokens = full;
    for (int64_t now = 0; now < 2000; now++) {
      for (int requests = rng_below(&rng, 3); requests > 0; requests--) {
        int64_t cost = 1 + rng_below(&rng, 3);
        bool allowed = tokens >= rate.period;
        assert_int_equal(rate_limiter_try(&limiter, rate, now, cost), allowed);
        tokens -= allowed ? cost * rate.period : 0;
      }
      tokens = tokens + rate.count < full ? tokens + rate.count : full;
    }
  }
}
