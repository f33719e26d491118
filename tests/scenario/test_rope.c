#include "common/base/text.h"
#include "common/base/trig.h"
#include "server/sim/reaction.h"
#include "server/sim/signals.h"
#include "tests/support/oracle.h"
#include "tests/support/test.h"
#include "tests/support/test_sim.h"

#define PAIR SPIDER_AT(-1, 0.5, 0) MOTH_AT(1, 0.5, 0)
#define HIGH_WEB "{kind: web, at: [0, 20, 0], radius: 0.1},"
#define CLIFF "{kind: box, at: [-10, -10, 0], size: [20, 20, 20]},"

static double stretch(const Rope *rope) {
  return path_length(&rope->path) / rope->state.limit - 1;
}

// Runs, and requires all the while that the rope stays at stage 1 and within 1% of its limit.
static void run_unstretched(TestSim *test, int ticks) {
  for (int tick = 0; tick < ticks; tick++) {
    test_sim_run(test, 1);
    for (int i = 0; i < test->sim->team.count - 1; i++) {
      assert_int_equal(test->sim->team.ropes[i].state.stage, 1);
      assert_at_most(stretch(&test->sim->team.ropes[i]), 0.01);
    }
  }
  assert_int_equal(test->events[EVENT_LAUNCH], 0);
}

TEST(pulling_goes_up_three_stages_winds_up_and_launches) {
  TestSim test = test_sim_begin(LEVEL(PAIR, FLOOR));
  test_sim_hold(&test, 1, 0, 0, BUTTON_BRACE);
  test_sim_hold(&test, 0, -1, 0, 0);
  for (int stage = 1; stage <= 3; stage++) {
    while (!rope_is_taut(test.rope))
      test_sim_run(&test, 1);
    assert_int_equal(test.rope->state.stage, stage);
    assert_true(test.rope->state.limit == 4.5 + 1.5 * stage);
    test_sim_run(&test, 22);
    assert_true(test.rope->state.stage == stage && test.rope->state.launch_tick == 0);
    test_sim_run(&test, 1);
  }
  assert_int_equal(test.rope->state.launch_tick, test.sim->tick + 18);
  test_sim_hold(&test, 0, 0, 0, 0); // Too late to call it off.
  assert_true(test_sim_run_until(&test, EVENT_LAUNCH, 18));
  assert_at_most(
      vec_distance(test.spider->velocity, (Vec3){24 * trig_cos(25), 24 * trig_sin(25), 0}), 0.01);
  assert_at_most(vec_distance(test.moth->position, (Vec3){1, 0.4, 0}), 0.001);
  test_sim_run(&test, 30);
  assert_at_least(test.spider->position.x, 2); // Past the moth, and faster than a run.
  test_sim_end(&test);
}

TEST(in_a_tug_of_war_both_are_launched) {
  TestSim test = test_sim_begin(LEVEL(PAIR, FLOOR));
  test_sim_hold(&test, 0, -1, 0, 0);
  test_sim_hold(&test, 1, 1, 0, 0);
  assert_true(test_sim_run_until(&test, EVENT_LAUNCH, 300));
  assert_true(test.spider->velocity.x > 20 && test.moth->velocity.x < -20);
  test_sim_end(&test);
}

TEST(from_a_web_6_up_a_launch_clears_a_wall_of_8_even_if_still_pulling) {
  TestSim test = test_sim_begin(
      LEVEL(SPIDER_AT(-1.5, 0.5, 0) MOTH_AT(0, 6, 0),
            FLOOR "{kind: web, at: [0, 6, 0]}, {kind: box, at: [6, 4, 0], size: [10, 8, 20]}"));
  test_sim_hold(&test, 0, -1, 0, 0);
  assert_true(test_sim_run_until(&test, EVENT_LAUNCH, 300));
  while (!test.spider->grounded)
    test_sim_run(&test, 1);
  assert_near(test.spider->position.y, 8.4, 0.001);
  assert_true(test.moth->webbed);
  test_sim_end(&test);
}

TEST(a_web_at_the_end_of_the_rope_s_reach_leaves_the_spider_its_foothold) {
  TestSim test =
      test_sim_begin(LEVEL(SPIDER_AT(-3, 0.4, 0) MOTH_AT(-0.5, 0.4, 1),
                           FLOOR "{kind: box, at: [5, 5, 0], size: [10, 10, 20], webbable: true}"));
  test_sim_shoot(&test, (Vec3){0, 7.1, 0});
  test_sim_hold(&test, 0, 1, 0, 0);
  test_sim_hold(&test, 1, 0.3, -0.12, BUTTON_JUMP);
  test_sim_run(&test, 200);
  assert_true(test.moth->webbed && test.spider->grounded);
  test_sim_hold(&test, 0, -1, 0, 0);
  assert_true(test_sim_run_until(&test, EVENT_LAUNCH, 240));
  assert_near(test.moth->position.y, 7.1, 0.01);
  test_sim_end(&test);
}

TEST(on_the_way_back_the_limit_follows_the_length_and_never_yanks) {
  TestSim test = test_sim_begin(LEVEL(PAIR, FLOOR));
  test_sim_hold(&test, 1, 0, 0, BUTTON_BRACE);
  test_sim_hold(&test, 0, -1, 0, 0);
  while (path_length(&test.rope->path) < 8.9)
    test_sim_run(&test, 1);
  test_sim_hold(&test, 0, 0, 0, 0);
  test_sim_run(&test, 20);
  Vec3 rest = test.spider->position;
  test_sim_run(&test, 300);
  assert_true(vec_equal(rest, test.spider->position) && test.rope->state.stage == 3);
  test_sim_hold(&test, 0, 0.5, 0, 0);
  for (int tick = 0; tick < 90; tick++) {
    test_sim_run(&test, 1);
    assert_false(test.spider->tugged);
    assert_at_most(test.rope->state.limit, real_max(path_length(&test.rope->path) + 0.1, 6));
  }
  assert_true(test.rope->state.stage == 1 && test.rope->state.limit == 6);
  test_sim_end(&test);
}

TEST(a_minute_of_walking_or_flying_only_drags) {
  for (int who = 0; who < 3; who++) {
    TestSim test = test_sim_begin(LEVEL(PAIR, FLOOR));
    test_sim_hold(&test, who > 0, 0.6, 0.8, who == 2 ? BUTTON_JUMP : 0);
    run_unstretched(&test, 3600);
    assert_at_least(real_min(test.spider->position.z, test.moth->position.z), 20);
    test_sim_end(&test);
  }
}

TEST(the_moth_can_neither_lift_nor_reel_nor_walk_a_partner_up) {
  TestSim test = test_sim_begin(LEVEL(PAIR, FLOOR));
  test_sim_hold(&test, 1, 0, 0, BUTTON_REEL);
  test_sim_run(&test, 200);
  assert_near(test.spider->position.x, -1, 0.001);
  for (int tick = 0; tick < 1200; tick++) {
    test_sim_hold(&test, 1, 0, 0, tick % 200 < 170 ? BUTTON_JUMP : 0);
    test_sim_run(&test, 1);
    assert_at_most(test.spider->position.y, 0.55);
  }
  test_sim_end(&test);

  test = test_sim_begin(LEVEL(SPIDER_AT(1, 0.4, 0) MOTH_AT(-2, 0.4, 0), CLIFF));
  test_sim_hold(&test, 1, 0, 0, BUTTON_BRACE);
  test_sim_run(&test, 120);
  double hanging = test.spider->position.y;
  test_sim_hold(&test, 1, -1, 0, 0);
  test_sim_run(&test, 60);
  assert_at_most(test.spider->position.y, hanging);
  test_sim_end(&test);
}

TEST(a_brace_holds_a_hanging_partner_for_a_minute_and_a_reel_hauls_it_over_the_lip) {
  const char *edges[] = {CLIFF, "{kind: box, at: [-10, -0.2, 0], size: [20, 0.4, 20]}",
                         "{kind: cylinder, at: [-4, -10, 0], radius: 4, height: 20}"};
  for (int i = 0; i < COUNT_OF(edges); i++) {
    char yaml[256];
    text_format(yaml, sizeof yaml, LEVEL(SPIDER_AT(-2, 0.4, 0) MOTH_AT(1, 0.4, 0), "%s"), edges[i]);
    TestSim test = test_sim_begin(yaml);
    test_sim_hold(&test, 0, 0, 0, BUTTON_BRACE);
    run_unstretched(&test, 3600);
    assert_at_most(vec_distance(test.spider->position, (Vec3){-2, 0.4, 0}), 0.001);
    assert_between(test.moth->position.y, -4.1, -3.3);
    test_sim_hold(&test, 0, 0, 0, BUTTON_REEL);
    test_sim_run(&test, 200);
    assert_true(test.moth->grounded);
    assert_near(test.moth->position.y, 0.4, 0.001);
    assert_at_most(vec_length(test.moth->velocity), 0.5);
    test_sim_end(&test);
  }
}

TEST(a_reel_takes_in_two_units_a_second_even_from_one_who_runs_and_never_launches) {
  TestSim test = test_sim_begin(LEVEL(SPIDER_AT(0, 0.4, 0) MOTH_AT(6, 0.4, 0), FLOOR));
  test_sim_run(&test, 2);
  test_sim_hold(&test, 0, 0, 0, BUTTON_REEL);
  test_sim_hold(&test, 1, 1, 0, 0);
  run_unstretched(&test, 90);
  assert_near(test.moth->position.x, 3, 0.05);
  run_unstretched(&test, 3600);
  assert_near(test.moth->position.x, 1, 0.05);
  test_sim_end(&test);
}

TEST(a_partner_is_hauled_round_a_corner) {
  TestSim test = test_sim_begin(LEVEL(SPIDER_AT(-2, 0.4, 0.5) MOTH_AT(0.5, 0.4, 0.5),
                                      FLOOR "{kind: box, at: [-5, 2, -5], size: [10, 4, 10]}"));
  test_sim_hold(&test, 1, 0, -1, 0);
  test_sim_run(&test, 35);
  test_sim_hold(&test, 1, 0, 0, 0);
  assert_int_equal(path_wraps(&test.rope->path), 1);
  test_sim_hold(&test, 0, 0, 0, BUTTON_REEL);
  test_sim_run(&test, 240);
  assert_at_most(vec_distance(test.spider->position, test.moth->position), 1.05);
  test_sim_end(&test);
}

TEST(with_drag_off_a_swing_keeps_its_energy_and_never_gains) {
  for (int degrees = 30; degrees <= 90; degrees += 30) {
    char yaml[256];
    text_format(yaml, sizeof yaml,
                "tuning: {swing_drag: 0}\n" LEVEL(
                    "{character: spider, at: [%.9f, %.9f, 0]}," MOTH_AT(0, 20, 0), HIGH_WEB),
                6 * trig_sin(degrees), 20 - 6 * trig_cos(degrees));
    TestSim test = test_sim_begin(yaml);
    double first = 25 * (test.spider->position.y - 14);
    for (int tick = 0; tick < 600; tick++) {
      run_unstretched(&test, 1);
      double energy = 25 * (test.spider->position.y - 14) +
                      vec_dot(test.spider->velocity, test.spider->velocity) / 2;
      assert_between(energy / first, 0.99,
                     1.0005); // Rounding to the wire's grid moves it both ways by this much.
    }
    test_sim_end(&test);
  }
}

TEST(a_minute_of_pumping_a_swing_round_a_beam_stretches_nothing) {
  TestSim test = test_sim_begin(LEVEL(SPIDER_AT(6, 20, 0) MOTH_AT(0, 20, 0), HIGH_WEB
                                      "{kind: box, at: [-0.3, 16, 0], size: [0.1, 0.1, 30]}"));
  int wrapped = 0;
  for (int tick = 0; tick < 3600; tick++) {
    test_sim_hold(&test, 0, test.spider->velocity.x > 0 ? 1 : -1, 0, 0);
    run_unstretched(&test, 1);
    wrapped += path_wraps(&test.rope->path) > 0;
  }
  assert_at_least(wrapped, 300);
  test_sim_end(&test);
}

TEST(three_hang_from_one_who_braces) {
  TestSim test = test_sim_begin(LEVEL(
      MOTH_AT(-1, 0.4, 0) SPIDER_AT(1, 0.4, 0) MOTH_AT(2, 0.4, 0) SPIDER_AT(3, 0.4, 0), CLIFF));
  test_sim_hold(&test, 0, 0, 0, BUTTON_BRACE);
  run_unstretched(&test, 900);
  assert_at_most(test.sim->team.characters[3].position.y, -15);
  test_sim_end(&test);
}

static void walk_round_the_post(TestSim *test, double way, int ticks) {
  for (int tick = 0; tick < ticks; tick++) {
    Vec3 out = vec_flat(test->spider->position);
    Vec3 move = vec_step(vec_scale(vec_unit(vec_cross(VEC_UP, out)), way), vec_unit(out),
                         2 * (0.9 - vec_length(out)));
    test_sim_hold(test, 0, move.x / 2, move.z / 2, 0);
    test_sim_run(test, 1);
    for (int i = 1; i < test->rope->path.count; i++)
      assert_false(oracle_line_touches(test->level, test->rope->path.knots[i - 1].at,
                                       test->rope->path.knots[i].at, 0.015));
  }
}

#define THIN_POST                                                                                  \
  LEVEL(SPIDER_AT(0.9, 0.4, 0) MOTH_AT(2, 0.4, 0),                                                 \
        FLOOR "{kind: box, at: [0, 5, 0], size: [0.01, 10, 0.01]}")

TEST(the_rope_winds_round_a_thin_post_and_unwinds) {
  TestSim test = test_sim_begin(THIN_POST);
  test_sim_hold(&test, 1, 0, 0, BUTTON_BRACE);
  walk_round_the_post(&test, 1, 400);
  assert_at_least(path_wraps(&test.rope->path), 9);
  for (int tick = 0; tick < 450 && path_wraps(&test.rope->path) > 0; tick++)
    walk_round_the_post(&test, -1, 1);
  assert_int_equal(path_wraps(&test.rope->path), 0);
  test_sim_end(&test);
}

TEST(when_wrap_points_run_out_the_rope_holds_the_walker_who_can_go_back_or_untangle) {
  TestSim test = test_sim_begin(THIN_POST);
  test_sim_hold(&test, 1, 0, 0, BUTTON_BRACE);
  walk_round_the_post(&test, 1, 3000);
  assert_int_equal(path_wraps(&test.rope->path), PATH_MAX_WRAPS);
  walk_round_the_post(&test, -1, 200);
  assert_between(path_wraps(&test.rope->path), 50, PATH_MAX_WRAPS - 4);
  test_sim_hold(&test, 0, 0, 0, BUTTON_UNTANGLE);
  test_sim_run(&test, 59);
  assert_at_least(path_wraps(&test.rope->path), 50);
  test_sim_run(&test, 1);
  assert_int_equal(path_wraps(&test.rope->path), 0);
  test_sim_hold(&test, 0, 0, 0, 0);
  test_sim_run(&test, 1);
  walk_round_the_post(&test, 1, 200); // And it wraps again as before.
  assert_at_least(path_wraps(&test.rope->path), 2);
  test_sim_end(&test);
}

TEST(a_solid_that_appears_across_the_rope_is_ignored_until_it_is_clear) {
  TestSim test =
      test_sim_begin(LEVEL(SPIDER_AT(-2, 0.4, 4) MOTH_AT(2, 0.4, 4), FLOOR
                           "{kind: topple, at: [0, 0, 0], size: [1, 6, 1], seconds: 0.5, on: go}"));
  sim_signal(test.sim, "go");
  test_sim_run(&test, 60);
  assert_true(test.rope->state.passing && path_wraps(&test.rope->path) == 0);
  assert_at_most(vec_distance(test.spider->position, (Vec3){-2, 0.4, 4}), 0.001);
  for (int way = 1; way >= -1; way -= 2) { // Out past its end, and back.
    test_sim_hold(&test, 0, 0, way, 0);
    test_sim_hold(&test, 1, 0, way, 0);
    test_sim_run(&test, 45);
  }
  assert_true(!test.rope->state.passing && path_wraps(&test.rope->path) == 2);
  test_sim_end(&test);
}

TEST(a_wrap_on_a_solid_that_vanishes_lets_go) {
  TestSim test = test_sim_begin(
      LEVEL(SPIDER_AT(-2, 0.4, 2) MOTH_AT(2, 0.4, 2),
            FLOOR "{kind: ball, at: [0, 0.6, 0], radius: 0.6, velocity: [0, 9, -9], on: go}"));
  test_sim_hold(&test, 0, 0, -1, 0);
  test_sim_hold(&test, 1, 0, -1, 0);
  test_sim_run(&test, 22);
  test.inputs[0] = test.inputs[1] = (Input){.buttons = BUTTON_BRACE};
  test_sim_run(&test, 5);
  assert_at_least(path_wraps(&test.rope->path), 1);
  sim_signal(test.sim, "go");
  test_sim_run(&test, 2);
  assert_int_equal(path_wraps(&test.rope->path), 0);
  test_sim_end(&test);
}

TEST(when_both_ends_are_held_on_a_moving_board_the_brace_slips) {
  TestSim test =
      test_sim_begin(LEVEL(SPIDER_AT(7, 1.4, 0) MOTH_AT(7, 3, -2),
                           "{kind: wipeout, at: [0, 1, 0]}, {kind: web, at: [7, 3, -2]}"));
  test_sim_hold(&test, 0, 0, 0, BUTTON_BRACE);
  for (int tick = 0; tick < 300; tick++) {
    test_sim_run(&test, 1);
    assert_at_most(stretch(test.rope), 0.01);
    assert_at_most(vec_length(test.spider->velocity), 15);
  }
  assert_true(test.moth->webbed && !test.spider->grounded && test.events[EVENT_LAUNCH] == 0);
  test_sim_end(&test);
}
