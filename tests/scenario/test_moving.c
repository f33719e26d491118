#include "common/base/rng.h"
#include "common/base/text.h"
#include "common/motion/species.h"
#include "tests/support/test.h"
#include "tests/support/test_sim.h"

#define ALONE(entities) LEVEL(SPIDER_AT(0, 0.4, 0), entities)
#define LEDGE "{kind: box, at: [-8, -0.5, 0], size: [20, 1, 20]},"

static double speed(const TestSim *test) {
  return vec_length(test->spider->velocity);
}

static double highest_in(TestSim *test, int ticks) {
  double highest = -INFINITY;
  for (int i = 0; i < ticks; i++) {
    test_sim_run(test, 1);
    highest = real_max(highest, test->spider->position.y);
  }
  return highest;
}

TEST(a_run_is_reached_quickly_kept_through_a_turn_and_ends_gently) {
  TestSim test = test_sim_begin(ALONE(FLOOR));
  test_sim_run(&test, 5);
  test_sim_hold(&test, 0, 1, 0, 0);
  test_sim_run(&test, 7);
  assert_between(speed(&test), 5, 5.9);
  test_sim_run(&test, 1);
  assert_near(speed(&test), 6, 0.001);
  test_sim_hold(&test, 0, 0, 1, 0);
  for (int i = 0; i < 20; i++) {
    test_sim_run(&test, 1);
    assert_near(speed(&test), 6, 0.001);
  }
  assert_near(test.spider->velocity.z, 6, 0.001);
  test_sim_hold(&test, 0, 0, 0, 0);
  test_sim_run(&test, 6);
  assert_between(speed(&test), 1, 4);
  test_sim_run(&test, 7);
  assert_true(speed(&test) == 0);
  test_sim_end(&test);
}

TEST(no_input_is_faster_than_a_full_push) {
  TestSim test = test_sim_begin(ALONE(FLOOR));
  test.inputs[0] = (Input){.move_x = -128, .move_z = -128};
  test_sim_run(&test, 60);
  assert_near(speed(&test), 6, 0.001);
  test_sim_end(&test);
}

TEST(a_ramp_costs_no_speed_up_or_down_and_holds_one_who_stands) {
  TestSim test =
      test_sim_begin(ALONE(FLOOR "{kind: ramp, at: [0, 3, 7], size: [8, 6, 10]}, {kind: box, at: "
                                 "[0, 3, 17], size: [8, 6, 10]}"));
  test_sim_hold(&test, 0, 0, 1, 0);
  test_sim_run(&test, 80);
  assert_near(speed(&test), 6, 0.01);
  assert_between(test.spider->position.y, 2, 5);
  test_sim_hold(&test, 0, 0, 0, 0);
  test_sim_run(&test, 30);
  Vec3 rest = test.spider->position;
  test_sim_run(&test, 3600);
  assert_at_most(vec_distance(rest, test.spider->position), 0.01);
  for (int way = 1; way >= -1; way -= 2) { // Over the crest and back, never leaving the ground.
    test_sim_hold(&test, 0, 0, way, 0);
    for (int i = 0; i < 120; i++) {
      test_sim_run(&test, 1);
      assert_true(test.spider->grounded);
    }
  }
  test_sim_end(&test);
}

TEST(a_cliff_of_a_slope_cannot_be_walked_or_jumped_up) {
  TestSim test = test_sim_begin(ALONE(FLOOR "{kind: ramp, at: [0, 10, 7], size: [8, 20, 10]}"));
  double highest = 0;
  for (int i = 0; i < 60; i++) {
    test_sim_hold(&test, 0, 0, 1, i % 4 ? BUTTON_JUMP : 0);
    highest = real_max(highest, highest_in(&test, 10));
  }
  assert_at_most(highest, 3.5);
  test_sim_end(&test);
}

TEST(small_steps_are_walked_over_and_tall_ones_are_not) {
  TestSim test =
      test_sim_begin(ALONE(FLOOR "{kind: box, at: [7, 0.1, 0], size: [10, 0.2, 4]}, {kind: box, "
                                 "at: [11, 0.35, 0], size: [2, 0.7, 4]}"));
  test_sim_hold(&test, 0, 1, 0, 0);
  test_sim_run(&test, 60);
  assert_near(test.spider->position.y, 0.6, 0.001);
  assert_at_least(test.spider->position.x, 5.5);
  test_sim_run(&test, 120);
  assert_near(test.spider->position.x, 9.6, 0.001);
  test_sim_end(&test);
}

TEST(a_jump_is_one_and_a_half_high_and_lower_if_let_go) {
  TestSim test = test_sim_begin(ALONE(FLOOR));
  test_sim_run(&test, 5);
  test_sim_hold(&test, 0, 0, 0, BUTTON_JUMP);
  assert_near(highest_in(&test, 60) - 0.4, 1.5, 0.03);
  assert_near(highest_in(&test, 60), 0.4, 0.001); // Holding does not jump again.
  test_sim_hold(&test, 0, 0, 0, 0);
  test_sim_run(&test, 1);
  test_sim_hold(&test, 0, 0, 0, BUTTON_JUMP);
  test_sim_run(&test, 3);
  test_sim_hold(&test, 0, 0, 0, 0);
  assert_between(highest_in(&test, 60) - 0.4, 0.5, 1);
  test_sim_end(&test);
}

static bool jumps_after_leaving_a_ledge(int ticks_late) {
  TestSim test = test_sim_begin(ALONE(LEDGE));
  test_sim_run(&test, 2);
  test_sim_hold(&test, 0, 1, 0, 0);
  while (test.spider->grounded)
    test_sim_run(&test, 1);
  test_sim_run(&test, ticks_late - 1);
  test_sim_hold(&test, 0, 1, 0, BUTTON_JUMP);
  test_sim_run(&test, 1);
  bool jumped = test.spider->velocity.y > 5;
  test_sim_end(&test);
  return jumped;
}

static bool jumps_when_pressed_before_landing(int ticks_early) {
  TestSim test = test_sim_begin(LEVEL(SPIDER_AT(0, 3.52, 0), FLOOR)); // It lands in tick 30.
  test_sim_run(&test, 30 - ticks_early);
  test_sim_hold(&test, 0, 0, 0, BUTTON_JUMP);
  test_sim_run(&test, ticks_early + 3);
  bool jumped = test.spider->velocity.y > 5;
  test_sim_end(&test);
  return jumped;
}

TEST(a_jump_may_be_a_little_late_or_early) {
  assert_true(jumps_after_leaving_a_ledge(6));
  assert_false(jumps_after_leaving_a_ledge(9));
  assert_true(jumps_when_pressed_before_landing(5));
  assert_false(jumps_when_pressed_before_landing(9));
}

TEST(a_jump_that_clips_a_corner_gets_up) {
  TestSim test = test_sim_begin(ALONE(FLOOR "{kind: box, at: [7, 0.84, 0], size: [10, 1.68, 4]}"));
  test_sim_run(&test, 2);
  test_sim_hold(&test, 0, 1, 0, BUTTON_JUMP);
  test_sim_run(&test, 70);
  assert_near(test.spider->position.y, 2.08, 0.001);
  test_sim_end(&test);
}

TEST(no_speed_passes_through_a_thin_wall) {
  Rng rng = {1};
  for (int i = 0; i < 1500; i++) {
    char yaml[256];
    Vec3 turn = rng_inside(&rng, bounds_around(VEC_ZERO, 180));
    text_format(
        yaml, sizeof yaml,
        LEVEL(SPIDER_AT(0, 900, 0),
              "{kind: box, at: [0, 0, 0], size: [400, 400, 0.002], rotate: [%.17g, %.17g, %.17g]}"),
        turn.x, turn.y, turn.z);
    TestSim test = test_sim_begin(yaml);
    Vec3 normal = transform_rotated(VEC_ZERO, turn).z;
    test.spider->position = vec_quantise(vec_scale(normal, rng_between(&rng, 0.41, 3)));
    Vec3 way = vec_unit(vec_step(rng_direction(&rng), normal, -1.5));
    character_kick(test.spider, vec_scale(way, i % 2 ? 24 : 1000), 0);
    for (int tick = 0; tick < 20; tick++) {
      test_sim_run(&test, 1);
      assert_at_least(vec_dot(test.spider->position, normal), 0.39);
    }
    test_sim_end(&test);
  }
}

TEST(the_moth_flies_while_jump_is_held) {
  TestSim test = test_sim_begin(LEVEL(MOTH_AT(0, 0.4, 0), FLOOR));
  test_sim_hold(&test, 0, 0, 0, BUTTON_JUMP);
  assert_at_least(highest_in(&test, 180), 10);
  test_sim_hold(&test, 0, 0, 0, 0);
  test_sim_run(&test, 120);
  assert_true(test.spider->grounded);
  test_sim_end(&test);
}

TEST(webs_stick_only_where_marked_and_the_oldest_of_three_fades) {
  TestSim test =
      test_sim_begin(ALONE(FLOOR "{kind: box, at: [0, 5, 6], size: [20, 10, 1], webbable: true}, "
                                 "{kind: box, at: [0, 5, -6], size: [20, 10, 1]}"));
  test_sim_shoot(&test, (Vec3){0, 5, -5.5});
  assert_int_equal(test.spider->spider.webs[0].tick, 0);
  for (int i = 0; i < 4; i++) {
    test_sim_run(&test, 15);
    test_sim_shoot(&test, (Vec3){2 * i, 5, 5.5});
  }
  assert_at_most(vec_distance(test.spider->spider.webs[0].at, (Vec3){6, 5, 5.5}), 0.01);
  assert_at_most(vec_distance(test.spider->spider.webs[1].at, (Vec3){2, 5, 5.5}), 0.01);
  test_sim_end(&test);
}

TEST(a_web_holds_until_a_fresh_press_and_then_gives_a_moment) {
  TestSim test = test_sim_begin(LEVEL(MOTH_AT(0, 0.4, 0), FLOOR "{kind: web, at: [0, 5, 0]}"));
  test_sim_hold(&test, 0, 0, 0, BUTTON_JUMP);
  test_sim_run(&test, 90);
  Vec3 held = test.spider->position;
  test_sim_hold(&test, 0, 1, 0, BUTTON_JUMP);
  test_sim_run(&test, 120);
  test_sim_hold(&test, 0, 1, 0, 0);
  test_sim_run(&test, 60);
  assert_true(test.spider->webbed && vec_equal(held, test.spider->position));
  test_sim_hold(&test, 0, 1, 0, BUTTON_JUMP);
  test_sim_run(&test, 60);
  assert_false(test.spider->webbed);
  assert_at_least(test.spider->position.x, 3);
  test_sim_end(&test);
}

TEST(characters_bump_but_never_stand_on_each_other) {
  TestSim test = test_sim_begin(LEVEL(SPIDER_AT(0, 2, 0) MOTH_AT(0, 0.4, 0), FLOOR));
  test_sim_run(&test, 90);
  assert_near(test.spider->position.y, 0.4, 0.001);
  assert_at_least(vec_distance(test.spider->position, test.moth->position), 0.79);
  test_sim_end(&test);
}
