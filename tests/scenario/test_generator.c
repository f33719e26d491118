// `make bench` does the same for 100 seeds.
#include <stdlib.h>

#include "tests/support/sprints.h"
#include "tests/support/test.h"

TEST(sweeping_every_start_tick_finds_exactly_the_ways_asked_for) {
  for (int seed = 0; seed < 6; seed++) {
    BladeRunSpec order =
        seed == 5 ? (BladeRunSpec){.blades = 1, .ways = 1} : blade_run_spec_for(seed);
    Writer yaml = {0};
    Error error;
    if (!blade_run_generate(&order, NULL, &yaml, &error) ||
        !sprints_agree(yaml.text, &order, &error))
      fail_msg("seed %d: %s", seed, error.text);
    free(yaml.text);
  }
}

TEST(an_impossible_request_says_so) {
  Writer yaml = {0};
  Error error;
  assert_false(blade_run_generate(&(BladeRunSpec){.blades = 1, .ways = 1, .one_way = true}, NULL,
                                  &yaml, &error));
  assert_holds(error.text, "found no run of 1 blade with exactly 1 way and none back");
  assert_null(yaml.text);
}
