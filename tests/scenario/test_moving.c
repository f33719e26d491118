#include "common/base/rng.h"
#include "common/base/text.h"
#include "tests/support/rig.h"
#include "tests/support/test.h"

#define ALONE(entities) LEVEL(SPIDER_AT(0, 0.4, 0), entities)
#define LEDGE "{kind: box, at: [-8, -0.5, 0], size: [20, 1, 20]},"

static double speed(const Rig *rig) {
  return vec_length(rig->spider->velocity);
}

static double highest_in(Rig *rig, int ticks) {
  double highest = -INFINITY;
  for (int i = 0; i < ticks; i++) {
    rig_run(rig, 1);
    highest = real_max(highest, rig->spider->position.y);
  }
  return highest;
}

TEST(a_run_is_reached_quickly_kept_through_a_turn_and_ends_gently) {
  Rig rig = rig_begin(ALONE(FLOOR));
  rig_run(&rig, 5);
  rig_hold(&rig, 0, 1, 0, 0);
  rig_run(&rig, 7);
  assert_between(speed(&rig), 5, 5.9);
  rig_run(&rig, 1);
  assert_near(speed(&rig), 6, 0.001);
  rig_hold(&rig, 0, 0, 1, 0);
  for (int i = 0; i < 20; i++) {
    rig_run(&rig, 1);
    assert_near(speed(&rig), 6, 0.001);
  }
  assert_near(rig.spider->velocity.z, 6, 0.001);
  rig_hold(&rig, 0, 0, 0, 0);
  rig_run(&rig, 6);
  assert_between(speed(&rig), 1, 4);
  rig_run(&rig, 7);
  assert_true(speed(&rig) == 0);
  rig_end(&rig);
}

TEST(no_input_is_faster_than_a_full_push) {
  Rig rig = rig_begin(ALONE(FLOOR));
  rig.inputs[0] = (Input){.move_x = -128, .move_z = -128};
  rig_run(&rig, 60);
  assert_near(speed(&rig), 6, 0.001);
  rig_end(&rig);
}

TEST(a_ramp_costs_no_speed_up_or_down_and_holds_one_who_stands) {
  Rig rig = rig_begin(ALONE(FLOOR "{kind: ramp, at: [0, 3, 7], size: [8, 6, 10]}, {kind: box, at: "
                                  "[0, 3, 17], size: [8, 6, 10]}"));
  rig_hold(&rig, 0, 0, 1, 0);
  rig_run(&rig, 80);
  assert_near(speed(&rig), 6, 0.01);
  assert_between(rig.spider->position.y, 2, 5);
  rig_hold(&rig, 0, 0, 0, 0);
  rig_run(&rig, 30);
  Vec3 rest = rig.spider->position;
  rig_run(&rig, 3600);
  assert_at_most(vec_distance(rest, rig.spider->position), 0.01);
  for (int way = 1; way >= -1; way -= 2) { // Over the crest and back, never leaving the ground.
    rig_hold(&rig, 0, 0, way, 0);
    for (int i = 0; i < 120; i++) {
      rig_run(&rig, 1);
      assert_true(rig.spider->grounded);
    }
  }
  rig_end(&rig);
}

TEST(a_cliff_of_a_slope_cannot_be_walked_or_jumped_up) {
  Rig rig = rig_begin(ALONE(FLOOR "{kind: ramp, at: [0, 10, 7], size: [8, 20, 10]}"));
  double highest = 0;
  for (int i = 0; i < 60; i++) {
    rig_hold(&rig, 0, 0, 1, i % 4 ? BUTTON_JUMP : 0);
    highest = real_max(highest, highest_in(&rig, 10));
  }
  assert_at_most(highest, 3.5);
  rig_end(&rig);
}

TEST(small_steps_are_walked_over_and_tall_ones_are_not) {
  Rig rig = rig_begin(ALONE(FLOOR "{kind: box, at: [7, 0.1, 0], size: [10, 0.2, 4]}, {kind: box, "
                                  "at: [11, 0.35, 0], size: [2, 0.7, 4]}"));
  rig_hold(&rig, 0, 1, 0, 0);
  rig_run(&rig, 60);
  assert_near(rig.spider->position.y, 0.6, 0.001);
  assert_at_least(rig.spider->position.x, 5.5);
  rig_run(&rig, 120);
  assert_near(rig.spider->position.x, 9.6, 0.001);
  rig_end(&rig);
}

TEST(a_jump_is_one_and_a_half_high_and_lower_if_let_go) {
  Rig rig = rig_begin(ALONE(FLOOR));
  rig_run(&rig, 5);
  rig_hold(&rig, 0, 0, 0, BUTTON_JUMP);
  assert_near(highest_in(&rig, 60) - 0.4, 1.5, 0.03);
  assert_near(highest_in(&rig, 60), 0.4, 0.001); // Holding does not jump again.
  rig_hold(&rig, 0, 0, 0, 0);
  rig_run(&rig, 1);
  rig_hold(&rig, 0, 0, 0, BUTTON_JUMP);
  rig_run(&rig, 3);
  rig_hold(&rig, 0, 0, 0, 0);
  assert_between(highest_in(&rig, 60) - 0.4, 0.5, 1);
  rig_end(&rig);
}

static bool jumps_after_leaving_a_ledge(int ticks_late) {
  Rig rig = rig_begin(ALONE(LEDGE));
  rig_run(&rig, 2);
  rig_hold(&rig, 0, 1, 0, 0);
  while (rig.spider->grounded)
    rig_run(&rig, 1);
  rig_run(&rig, ticks_late - 1);
  rig_hold(&rig, 0, 1, 0, BUTTON_JUMP);
  rig_run(&rig, 1);
  bool jumped = rig.spider->velocity.y > 5;
  rig_end(&rig);
  return jumped;
}

static bool jumps_when_pressed_before_landing(int ticks_early) {
  Rig rig = rig_begin(LEVEL(SPIDER_AT(0, 3.52, 0), FLOOR)); // It lands in tick 30.
  rig_run(&rig, 30 - ticks_early);
  rig_hold(&rig, 0, 0, 0, BUTTON_JUMP);
  rig_run(&rig, ticks_early + 3);
  bool jumped = rig.spider->velocity.y > 5;
  rig_end(&rig);
  return jumped;
}

TEST(a_jump_may_be_a_little_late_or_early) {
  assert_true(jumps_after_leaving_a_ledge(6));
  assert_false(jumps_after_leaving_a_ledge(9));
  assert_true(jumps_when_pressed_before_landing(5));
  assert_false(jumps_when_pressed_before_landing(9));
}

TEST(a_jump_that_clips_a_corner_gets_up) {
  Rig rig = rig_begin(ALONE(FLOOR "{kind: box, at: [7, 0.84, 0], size: [10, 1.68, 4]}"));
  rig_run(&rig, 2);
  rig_hold(&rig, 0, 1, 0, BUTTON_JUMP);
  rig_run(&rig, 70);
  assert_near(rig.spider->position.y, 2.08, 0.001);
  rig_end(&rig);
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
    Rig rig = rig_begin(yaml);
    Vec3 normal = transform_rotated(VEC_ZERO, turn).z;
    rig.spider->position = vec_quantise(vec_scale(normal, rng_between(&rng, 0.41, 3)));
    Vec3 way = vec_unit(vec_step(rng_direction(&rng), normal, -1.5));
    character_kick(rig.spider, vec_scale(way, i % 2 ? 24 : 1000), 0);
    for (int tick = 0; tick < 20; tick++) {
      rig_run(&rig, 1);
      assert_at_least(vec_dot(rig.spider->position, normal), 0.39);
    }
    rig_end(&rig);
  }
}

TEST(the_moth_flies_while_jump_is_held) {
  Rig rig = rig_begin(LEVEL(MOTH_AT(0, 0.4, 0), FLOOR));
  rig_hold(&rig, 0, 0, 0, BUTTON_JUMP);
  assert_at_least(highest_in(&rig, 180), 10);
  rig_hold(&rig, 0, 0, 0, 0);
  rig_run(&rig, 120);
  assert_true(rig.spider->grounded);
  rig_end(&rig);
}

TEST(webs_stick_only_where_marked_and_the_oldest_of_three_fades) {
  Rig rig = rig_begin(ALONE(FLOOR "{kind: box, at: [0, 5, 6], size: [20, 10, 1], webbable: true}, "
                                  "{kind: box, at: [0, 5, -6], size: [20, 10, 1]}"));
  rig_shoot(&rig, (Vec3){0, 5, -5.5});
  assert_int_equal(rig.spider->webs[0].tick, 0);
  for (int i = 0; i < 4; i++) {
    rig_run(&rig, 15);
    rig_shoot(&rig, (Vec3){2 * i, 5, 5.5});
  }
  assert_at_most(vec_distance(rig.spider->webs[0].at, (Vec3){6, 5, 5.5}), 0.01);
  assert_at_most(vec_distance(rig.spider->webs[1].at, (Vec3){2, 5, 5.5}), 0.01);
  rig_end(&rig);
}

TEST(a_web_holds_until_a_fresh_press_and_then_gives_a_moment) {
  Rig rig = rig_begin(LEVEL(MOTH_AT(0, 0.4, 0), FLOOR "{kind: web, at: [0, 5, 0]}"));
  rig_hold(&rig, 0, 0, 0, BUTTON_JUMP);
  rig_run(&rig, 90);
  Vec3 held = rig.spider->position;
  rig_hold(&rig, 0, 1, 0, BUTTON_JUMP);
  rig_run(&rig, 120);
  rig_hold(&rig, 0, 1, 0, 0);
  rig_run(&rig, 60);
  assert_true(rig.spider->webbed && vec_equal(held, rig.spider->position));
  rig_hold(&rig, 0, 1, 0, BUTTON_JUMP);
  rig_run(&rig, 60);
  assert_false(rig.spider->webbed);
  assert_at_least(rig.spider->position.x, 3);
  rig_end(&rig);
}

TEST(characters_bump_but_never_stand_on_each_other) {
  Rig rig = rig_begin(LEVEL(SPIDER_AT(0, 2, 0) MOTH_AT(0, 0.4, 0), FLOOR));
  rig_run(&rig, 90);
  assert_near(rig.spider->position.y, 0.4, 0.001);
  assert_at_least(vec_distance(rig.spider->position, rig.moth->position), 0.79);
  rig_end(&rig);
}
