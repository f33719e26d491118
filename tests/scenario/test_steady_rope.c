// The rope throws nobody, does not stretch, and lets those at rest keep still.
// tests/bench/motion_properties.c is the long run.
#include "common/content/level_files.h"
#include "tests/support/clumsy_play.h"
#include "tests/support/test.h"
#include "tests/support/test_sim.h"

static MotionReport play_clumsily(bool steady) {
  MotionReport report = {0};
  for (uint64_t seed = 0; seed < 60; seed++)
    motion_judge_episode(&report, seed, 2000, steady);
  motion_report_print(&report);
  return report;
}

TEST(clumsy_play_throws_nobody_and_stretches_no_rope) {
  MotionReport report = play_clumsily(true);
  assert_int_equal(report.throws, 0);
  assert_int_equal(report.stretches, 0);
  assert_int_equal(report.shaking, 0);
  assert_at_least(report.wrapped_ticks, (double)report.ticks / 10);
  assert_at_least(report.climbing_ticks, 100);
}

TEST(the_judge_finds_throws_and_stretches_under_the_first_rules) {
  MotionReport report = play_clumsily(false);
  assert_at_least(report.throws, 1);
  assert_at_least(report.stretches, 1);
}

// The last of four walks off the side of the first release's gauntlet, and the third reels it in.
static double fastest_in_chain_rescue(bool steady) {
  Error error;
  TestSim test =
      test_sim_begin_with(level_load("tests/compatibility/0.1.0/levels/gauntlet.yaml", &error), 0);
  test.level->tuning.steady_rope = steady;
  test.level->tuning.climb_speed = 0;
  double fastest = 0;
  for (int tick = 0; tick < 300; tick++) {
    if (tick == 10)
      test_sim_hold(&test, 3, -1, -0.09, 0);
    if (tick == 138)
      test_sim_hold(&test, 2, 0, 0, BUTTON_REEL);
    test_sim_run(&test, 1);
    for (int seat = 0; seat < test.sim->team.count; seat++)
      fastest = real_max(fastest, vec_length(test.sim->team.characters[seat].velocity));
  }
  test_sim_end(&test);
  return fastest;
}

TEST(reeling_in_a_chain_throws_nobody) {
  assert_at_least(fastest_in_chain_rescue(false), 40);
  assert_at_most(fastest_in_chain_rescue(true), 12);
}
