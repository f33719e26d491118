#include "server/service/claims.h"
#include "tests/support/test.h"

TEST(the_oldest_claim_makes_way) {
  static Claims claims;
  for (int i = 1; i <= CLAIMS_MAX + 5; i++)
    claims_add(&claims, (Claim){.expires_us = INT64_C(10) * i, .is_counted = true});
  assert_int_equal(claims.counted, CLAIMS_MAX);
  claims_expire(&claims, 55);
  assert_int_equal(claims.count, CLAIMS_MAX);
  claims_expire(&claims, 65);
  assert_int_equal(claims.count, CLAIMS_MAX - 1);
}

TEST(a_server_that_is_short_of_cpu_offers_no_space) {
  static Claims claims;
  claims_add(&claims, (Claim){.expires_us = 10, .is_counted = true});
  HostStatus status = {.rooms = 20, .seats_left = 100};
  assert_int_equal(claims_room_counter(&claims, &status).capacity, 70);
  status.is_overloaded = true;
  assert_int_equal(claims_room_counter(&claims, &status).count, 21);
  assert_int_equal(claims_room_counter(&claims, &status).capacity, 21);
}
