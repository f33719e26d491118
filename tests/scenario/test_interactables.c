#include "common/base/text.h"
#include "common/kinds/ball.h"
#include "common/motion/species.h"
#include "server/sim/reaction.h"
#include "server/sim/signals.h"
#include "tests/support/test.h"
#include "tests/support/test_sim.h"

#define PAIR SPIDER_AT(-1, 0.5, 0) MOTH_AT(1, 0.5, 0)
#define FAR_SKIS "{kind: topple, id: skis, at: [50, 0, 0], on: go},"

static bool skis_fall(const char *when, bool both_walk, bool pull) {
  char yaml[400];
  text_format(yaml, sizeof yaml,
              LEVEL(PAIR, FLOOR FAR_SKIS
                    "{kind: trigger, at: [-6, 1, 0], size: [6, 4, 4], when: %s, signal: go}"),
              when);
  TestSim test = test_sim_begin(yaml);
  test_sim_hold(&test, 0, -1, 0, 0);
  test_sim_hold(&test, 1, both_walk ? -1 : 0, 0, both_walk ? 0 : BUTTON_BRACE);
  bool fell = test_sim_run_until(&test, EVENT_TOPPLE, pull ? 300 : 60);
  test_sim_end(&test);
  return fell;
}

TEST(a_trigger_fires_for_any_for_all_or_for_a_launch) {
  assert_true(skis_fall("any", false, false));
  assert_false(skis_fall("all", false, true));
  assert_true(skis_fall("all", true, false));
  assert_false(skis_fall("launch", true, true));
  assert_true(skis_fall("launch", false, true));
}

TEST(a_trigger_that_repeats_fires_once_for_each_visit) {
  TestSim test = test_sim_begin(LEVEL(
      SPIDER_AT(0, 0.5, 0), FLOOR "{kind: trigger, at: [4, 1, 0], size: [2, 4, 4], once: no, "
                                  "signal: go}, {kind: blade, id: b, at: [0, 50, 0], switch: go}"));
  const bool *switched = sim_state(test.sim, level_find(test.level, "b"));
  for (int visit = 1; visit <= 4; visit++) {
    test_sim_hold(&test, 0, visit % 2 ? 1 : -1, 0, 0);
    test_sim_run(&test, visit == 1 ? 80 : 85);
    assert_int_equal(*switched, visit % 2);
  }
  test_sim_end(&test);
}

TEST(fallen_skis_are_a_bridge_and_pass_their_signal_on) {
  TestSim test =
      test_sim_begin(LEVEL(SPIDER_AT(0, 0.5, -3),
                           "{kind: box, at: [0, -0.5, -5], size: [9, 1, 10]}, {kind: box, at: [0, "
                           "-0.5, 24], size: [9, 1, 20]}," FAR_SKIS
                           "{kind: topple, at: [0, 0, -0.5], on: push, signal: go}"));
  test_sim_hold(&test, 0, 0, 1, 0);
  test_sim_run(&test, 120);
  assert_at_most(test.spider->position.z, -0.9); // Standing, they are in the way.
  test_sim_hold(&test, 0, 0, 0, 0);
  sim_signal(test.sim, "push");
  test_sim_run(&test, 120);
  assert_int_equal(test.events[EVENT_TOPPLE], 2);
  test_sim_hold(&test, 0, 0, 1, 0);
  test_sim_run(&test, 200);
  assert_true(test.spider->grounded && test.spider->position.z > 16);
  test_sim_end(&test);
}

TEST(a_skidding_ball_ends_up_rolling_at_five_sevenths_of_its_speed_and_a_miss_puts_it_back) {
  TestSim test = test_sim_begin(LEVEL(
      PAIR, FLOOR "{kind: ball, id: b, at: [9, 1, 0], velocity: [0, 0, 14], yaw: 90, on: go}"));
  const BallState *ball = sim_state(test.sim, level_find(test.level, "b"));
  for (int attempt = 0; attempt < 2; attempt++) {
    test_sim_run(&test, 60);
    assert_true(vec_equal(test_sim_read(&test, "b", "pos").place, (Vec3){9, 1, 0}));
    sim_signal(test.sim, "go");
    test_sim_run(&test, 120);
    assert_near(ball->velocity.x, 10, 0.01);
    assert_near(ball->spin.z, -10, 0.01);
    test_sim_run(&test, 200);
  }
  test_sim_end(&test);
}

TEST(only_a_ball_breaks_a_window) {
  TestSim test = test_sim_begin(LEVEL(
      SPIDER_AT(3, 0.5, 5), FLOOR "{kind: breakable, at: [0, 2, 9], size: [12, 8, 0.05]}, {kind: "
                                  "ball, id: b, at: [0, 1, 0], velocity: [0, 0, 60], on: go}"));
  character_kick(test.spider, (Vec3){0, 3, 48}, 0);
  test_sim_hold(&test, 0, 0, 1, 0);
  assert_false(test_sim_run_until(&test, EVENT_BREAK, 120));
  assert_at_most(test.spider->position.z, 8.6);
  sim_signal(test.sim, "go");
  assert_true(test_sim_run_until(&test, EVENT_BREAK, 30));
  test_sim_run(&test, 400);
  assert_at_least(test.spider->position.z, 20);
  assert_true(test_sim_read(&test, "b", "home").number == 0); // Its work is done.
  test_sim_end(&test);
}

TEST(a_ride_waits_for_everyone_frees_them_from_webs_and_lets_go_at_the_end) {
  TestSim test = test_sim_begin(LEVEL(
      SPIDER_AT(0, 0.5, -4) MOTH_AT(1, 1, 0), FLOOR
      "{kind: web, at: [1, 1, 0], radius: 0.3}, {kind: box, at: [0, 5, 10], size: [30, 10, 1]},"
      "{kind: ride, at: [0, 1.5, 0], seconds: 4, path: [[0, 4, 10], [8, 0, 20]]}"));
  assert_false(test_sim_run_until(&test, EVENT_RIDE, 600));
  assert_true(test.moth->webbed);
  test_sim_hold(&test, 0, 0, 1, 0);
  assert_true(test_sim_run_until(&test, EVENT_RIDE, 60));
  for (int tick = 0; tick < 239; tick++) {
    test_sim_hold(&test, 0, 1, 0, tick % 20 < 10 ? BUTTON_JUMP : BUTTON_REEL); // Nobody falls off.
    test_sim_run(&test, 1);
    assert_near(vec_distance(test.spider->position, test.moth->position), 1.3, 0.001);
    assert_false(test.moth->webbed);
  }
  test_sim_hold(&test, 0, 0, 0, 0);
  test_sim_run(&test, 60);
  assert_true(test.spider->grounded && test.moth->grounded && path_wraps(&test.rope->path) == 0);
  assert_at_most(vec_distance(test.moth->position, (Vec3){8, 0.4, 20}), 0.7);
  test_sim_end(&test);
}
