// Fans, conveyors, crumbling floors and crumbs, and that clients predict the first three.
#include "tests/support/test.h"
#include "tests/support/test_server.h"
#include "tests/support/test_sim.h"

#define PAIR SPIDER_AT(-1, 0.4, 0) MOTH_AT(1, 0.4, 0)

TEST(wind_moves_the_moth_most_and_nobody_who_braces) {
  TestSim test =
      test_sim_begin(LEVEL(PAIR, FLOOR "{kind: fan, at: [0, 1, -1], size: [9, 3, 50], speed: 4}"));
  test_sim_run(&test, 60);
  assert_near(test.moth->velocity.z, 4, 0.01);
  assert_near(test.spider->velocity.z, 1.4, 0.01);
  test_sim_hold(&test, 0, 0, 0, BUTTON_BRACE);
  test_sim_hold(&test, 1, 0, -1, 0);
  test_sim_run(&test, 30);
  assert_near(test.spider->velocity.z, 0, 0);
  assert_near(test.moth->velocity.z, -2, 0.01);
  test_sim_end(&test);
}

TEST(a_strong_updraught_holds_a_spider_up) {
  TestSim test = test_sim_begin(LEVEL(
      SPIDER_AT(0, 2, 0), FLOOR "{kind: fan, at: [0, 0, 0], rotate: [-90, 0, 0], speed: 25}"));
  test_sim_run(&test, 400);
  assert_between(test.spider->position.y, 8, 12);
  test_sim_end(&test);
}

TEST(a_conveyor_carries_those_who_stand_or_brace_and_the_rope_wraps_its_edge) {
  TestSim test =
      test_sim_begin(LEVEL(PAIR, "{kind: conveyor, at: [0, -0.2, 0], size: [4, 0.4, 60]}"));
  test_sim_hold(&test, 0, 0, 0, BUTTON_BRACE);
  test_sim_run(&test, 120);
  assert_near(test.spider->position.z, 6, 0.2);
  assert_near(test.moth->position.z, 6, 0.4);
  test_sim_hold(&test, 1, 1, 0, 0);
  test_sim_run(&test, 120);
  assert_at_most(test.moth->position.y, -1);
  assert_at_least(path_wraps(&test.rope->path), 1);
  test_sim_end(&test);
}

TEST(a_crumbling_floor_gives_way_after_a_step_and_comes_back) {
  TestSim test = test_sim_begin(LEVEL(
      SPIDER_AT(0, 5.6, 0), FLOOR
      "{kind: crumble, id: step, at: [0, 5, 0]}, {kind: crumble, id: other, at: [2.5, 5, 0]}"));
  test_sim_run(&test, 45);
  assert_near(test.spider->position.y, 5.6, 0.01);
  test_sim_run(&test, 60);
  assert_near(test.spider->position.y, 0.4, 0.01);
  assert_false(test_sim_read(&test, "step", "solid").number);
  assert_true(test_sim_read(&test, "other", "whole").number);
  test_sim_run(&test, 130);
  assert_true(test_sim_read(&test, "step", "whole").number);
  test_sim_end(&test);
}

TEST(a_crumb_is_collected_once_and_kept_through_a_death) {
  TestSim test = test_sim_begin(
      LEVEL(PAIR, FLOOR
            "{kind: crumb, at: [-1, 0.5, 2]}, {kind: lava, at: [-1, 0, 5], size: [2, 1, 2]}"));
  test_sim_hold(&test, 0, 0, 1, 0);
  test_sim_run(&test, 300);
  assert_at_least(test.events[EVENT_RESPAWN], 2);
  assert_int_equal(test.events[EVENT_COLLECT], 1);
  assert_int_equal(test.sim->progress.crumbs, 1);
  test_sim_end(&test);
}

TEST(machines_that_a_signal_switches_and_a_floor_that_goes_need_no_correction_at_150_ms) {
  TestServer *server = test_server_begin_with_text(
      LEVEL(SPIDER_AT(-1, 5.6, 0) MOTH_AT(1, 5.6, 0),
            FLOOR "{kind: crumble, at: [0, 5, 0], size: [9, 0.4, 9], hold_time: 5}, {kind: logic, "
                  "at: [0, 9, 0], rule: not, input: back, signal: go}, {kind: logic, at: [0, 9, "
                  "0], rule: delay, seconds: 1, input: go, signal: back},"
                  "{kind: conveyor, at: [0, 0, 0], size: [9, 0.4, 200], speed: 1, while: back}, "
                  "{kind: fan, at: [0, 1, -9], size: [9, 2, 99], speed: 1, while: go}"));
  test_server_join_two(server, (Impairment){.rtt_ms = 150}, false);
  test_server_run(server, 2);
  const Character *spider = &test_server_sim(server)->team.characters[0];
  assert_at_least(spider->position.y, 5);
  server->clients[0].corrections = (Histogram){0};
  test_server_run(server, 12);
  assert_at_least(spider->position.z, 4);
  assert_near(server->clients[0].corrections.max, 0, 0);
  test_server_end(server);
}
