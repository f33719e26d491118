// The short run of the rope's properties. tests/bench/rope_properties.c is the long one.
#include <limits.h>

#include "tests/support/oracle.h"
#include "tests/support/test.h"

static void judge(int seat_count, int episodes) {
  for (int scene = 0; scene < SCENE_COUNT; scene++) {
    OracleReport verdict = {0};
    for (int seed = 0; seed < episodes; seed++)
      oracle_judge_episode(&verdict, (Scene)scene, seat_count, (uint64_t)seed, 2000,
                           scene == SCENE_ROUND ? INT_MAX : 400);
    oracle_report_print(&verdict, scene_names[scene]);
    assert_int_equal(oracle_report_faults(&verdict), 0);
    assert_int_equal(verdict.snags, 0);
    assert_at_least(verdict.wrapped, (double)verdict.ticks / 10);
  }
}

TEST(random_play_with_two_breaks_no_rule) {
  judge(2, 10);
}

TEST(random_play_with_four_breaks_no_rule) {
  judge(4, 3);
}

// An oracle that cannot fail proves nothing.
TEST(the_oracles_notice_a_rope_that_cheats) {
  Clutter clutter;
  clutter_begin(&clutter, SCENE_FURNITURE, 2, 0);
  assert_true(oracle_line_touches(clutter.level, (Vec3){-1, 1, -1}, (Vec3){1, 1, -1}, 0));

  Path detour = {
      .count = 3,
      .knots = {{.at = {-1, 5, 0}}, {.at = {0, 5.5, 0}, .solid = NO_SOLID}, {.at = {1, 5, 0}}}};
  assert_at_least(oracle_excess_length(clutter.level, &detour), 0.1);

  Path before;
  Path after;
  path_reset(&before, (Vec3){-1, 1, -1.2}, (Vec3){1, 1, -1.2});
  path_reset(&after, (Vec3){-1, 1, -0.7}, (Vec3){1, 1, -0.5});
  assert_true(oracle_has_tunnelled(&clutter, &before, &after));
  clutter_end(&clutter);
}
