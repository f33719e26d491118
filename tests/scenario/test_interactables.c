#include "common/base/text.h"
#include "common/kinds/ball.h"
#include "server/sim/reaction.h"
#include "tests/support/rig.h"
#include "tests/support/test.h"

#define PAIR SPIDER_AT(-1, 0.5, 0) MOTH_AT(1, 0.5, 0)
#define FAR_SKIS "{kind: topple, id: skis, at: [50, 0, 0], on: go},"

static bool skis_fall(const char *when, bool both_walk, bool pull) {
  char yaml[400];
  text_format(yaml, sizeof yaml,
              LEVEL(PAIR, FLOOR FAR_SKIS
                    "{kind: trigger, at: [-6, 1, 0], size: [6, 4, 4], when: %s, signal: go}"),
              when);
  Rig rig = rig_begin(yaml);
  rig_hold(&rig, 0, -1, 0, 0);
  rig_hold(&rig, 1, both_walk ? -1 : 0, 0, both_walk ? 0 : BUTTON_BRACE);
  bool fell = rig_run_until(&rig, EVENT_TOPPLE, pull ? 300 : 60);
  rig_end(&rig);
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
  Rig rig = rig_begin(LEVEL(SPIDER_AT(0, 0.5, 0),
                            FLOOR "{kind: trigger, at: [4, 1, 0], size: [2, 4, 4], once: no, "
                                  "signal: go}, {kind: blade, id: b, at: [0, 50, 0], switch: go}"));
  const bool *switched = sim_state(rig.sim, level_find(rig.level, "b"));
  for (int visit = 1; visit <= 4; visit++) {
    rig_hold(&rig, 0, visit % 2 ? 1 : -1, 0, 0);
    rig_run(&rig, visit == 1 ? 80 : 85);
    assert_int_equal(*switched, visit % 2);
  }
  rig_end(&rig);
}

TEST(fallen_skis_are_a_bridge_and_pass_their_signal_on) {
  Rig rig = rig_begin(LEVEL(SPIDER_AT(0, 0.5, -3),
                            "{kind: box, at: [0, -0.5, -5], size: [9, 1, 10]}, {kind: box, at: [0, "
                            "-0.5, 24], size: [9, 1, 20]}," FAR_SKIS
                            "{kind: topple, at: [0, 0, -0.5], on: push, signal: go}"));
  rig_hold(&rig, 0, 0, 1, 0);
  rig_run(&rig, 120);
  assert_at_most(rig.spider->position.z, -0.9); // Standing, they are in the way.
  rig_hold(&rig, 0, 0, 0, 0);
  sim_signal(rig.sim, "push");
  rig_run(&rig, 120);
  assert_int_equal(rig.events[EVENT_TOPPLE], 2);
  rig_hold(&rig, 0, 0, 1, 0);
  rig_run(&rig, 200);
  assert_true(rig.spider->grounded && rig.spider->position.z > 16);
  rig_end(&rig);
}

TEST(a_skidding_ball_ends_up_rolling_at_five_sevenths_of_its_speed_and_a_miss_puts_it_back) {
  Rig rig = rig_begin(LEVEL(
      PAIR, FLOOR "{kind: ball, id: b, at: [9, 1, 0], velocity: [0, 0, 14], yaw: 90, on: go}"));
  const BallState *ball = sim_state(rig.sim, level_find(rig.level, "b"));
  for (int attempt = 0; attempt < 2; attempt++) {
    rig_run(&rig, 60);
    assert_true(vec_equal(rig_read(&rig, "b", "pos").place, (Vec3){9, 1, 0}));
    sim_signal(rig.sim, "go");
    rig_run(&rig, 120);
    assert_near(ball->velocity.x, 10, 0.01);
    assert_near(ball->spin.z, -10, 0.01);
    rig_run(&rig, 200);
  }
  rig_end(&rig);
}

TEST(only_a_ball_breaks_a_window) {
  Rig rig = rig_begin(LEVEL(SPIDER_AT(3, 0.5, 5),
                            FLOOR "{kind: breakable, at: [0, 2, 9], size: [12, 8, 0.05]}, {kind: "
                                  "ball, id: b, at: [0, 1, 0], velocity: [0, 0, 60], on: go}"));
  character_kick(rig.spider, (Vec3){0, 3, 48}, 0);
  rig_hold(&rig, 0, 0, 1, 0);
  assert_false(rig_run_until(&rig, EVENT_BREAK, 120));
  assert_at_most(rig.spider->position.z, 8.6);
  sim_signal(rig.sim, "go");
  assert_true(rig_run_until(&rig, EVENT_BREAK, 30));
  rig_run(&rig, 400);
  assert_at_least(rig.spider->position.z, 20);
  assert_true(rig_read(&rig, "b", "home").number == 0); // Its work is done.
  rig_end(&rig);
}

TEST(a_ride_waits_for_everyone_frees_them_from_webs_and_lets_go_at_the_end) {
  Rig rig = rig_begin(LEVEL(
      SPIDER_AT(0, 0.5, -4) MOTH_AT(1, 1, 0), FLOOR
      "{kind: web, at: [1, 1, 0], radius: 0.3}, {kind: box, at: [0, 5, 10], size: [30, 10, 1]},"
      "{kind: ride, at: [0, 1.5, 0], seconds: 4, path: [[0, 4, 10], [8, 0, 20]]}"));
  assert_false(rig_run_until(&rig, EVENT_RIDE, 600));
  assert_true(rig.moth->webbed);
  rig_hold(&rig, 0, 0, 1, 0);
  assert_true(rig_run_until(&rig, EVENT_RIDE, 60));
  for (int tick = 0; tick < 239; tick++) {
    rig_hold(&rig, 0, 1, 0, tick % 20 < 10 ? BUTTON_JUMP : BUTTON_REEL); // Nobody falls off.
    rig_run(&rig, 1);
    assert_near(vec_distance(rig.spider->position, rig.moth->position), 1.3, 0.001);
    assert_false(rig.moth->webbed);
  }
  rig_hold(&rig, 0, 0, 0, 0);
  rig_run(&rig, 60);
  assert_true(rig.spider->grounded && rig.moth->grounded && path_wraps(&rig.rope->path) == 0);
  assert_at_most(vec_distance(rig.moth->position, (Vec3){8, 0.4, 20}), 0.7);
  rig_end(&rig);
}
