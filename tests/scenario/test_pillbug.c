// The pill bug is a real rolling sphere. Also the pads and the loop that it is for.
#include <stdio.h>

#include "common/base/rng.h"
#include "common/base/trig.h"
#include "tests/support/test.h"
#include "tests/support/test_sim.h"

static Character *bug_of(const TestSim *test) {
  return &test->sim->team.characters[0];
}

// As a share of its speed.
static double slip_of(const Character *bug) {
  return fabs(CHARACTER_RADIUS * vec_length(bug->pillbug.spin) / vec_length(bug->velocity) - 1);
}

TEST(its_speed_is_its_radius_times_its_spin_on_a_grippy_floor) {
  TestSim test = test_sim_begin(LEVEL(PILLBUG_AT(0, 0.4, 0), FLOOR));
  Rng rng = {1};
  double worst = 0;
  double fastest = 0;
  test_sim_run(&test, 5);
  for (int tick = 0; tick < 6000; tick++) {
    if (tick % 90 == 0)
      test.inputs[0] = input_make(vec_unit(vec_flat(rng_direction(&rng))), VEC_ZERO, 0);
    test_sim_run(&test, 1);
    fastest = real_max(fastest, vec_length(bug_of(&test)->velocity));
    if (vec_length(bug_of(&test)->velocity) > 0.5)
      worst = real_max(worst, slip_of(bug_of(&test)));
  }
  printf("the worst slip is %.3f%%\n", 100 * worst);
  assert_at_most(worst, 0.05);
  assert_between(fastest, 9.5, 10.5);
  test_sim_end(&test);
}

TEST(it_skids_on_soap) {
  TestSim test = test_sim_begin(
      LEVEL(PILLBUG_AT(0, 0.4, 0), "{kind: box, at: [0, -1, 0], size: [99, 2, 99], slick: true}"));
  test_sim_hold(&test, 0, 0, 1, 0);
  test_sim_run(&test, 30);
  assert_between(bug_of(&test)->velocity.z, 0.5, 2);
  assert_at_least(slip_of(bug_of(&test)), 1);
  test_sim_end(&test);
}

TEST(torque_in_the_air_spins_it_and_adds_no_speed) {
  for (int speed = 0; speed <= 6; speed += 3)
    for (int degrees = 0; degrees < 360; degrees += 45) {
      TestSim test = test_sim_begin(LEVEL(PILLBUG_AT(0, 90, 0), FLOOR));
      bug_of(&test)->velocity.z = speed;
      test_sim_hold(&test, 0, trig_sin(degrees), trig_cos(degrees), 0);
      test_sim_run(&test, 60);
      assert_at_most(vec_length(vec_flat(bug_of(&test)->velocity)), speed + 0.002);
      assert_near(bug_of(&test)->velocity.y, -25, 0.01);
      assert_at_least(vec_length(bug_of(&test)->pillbug.spin), 24);
      test_sim_end(&test);
    }
}

// A sphere's orientation is no part of the state, so a spin about any axis is the whole of it.
TEST(from_a_thousand_random_spins_it_goes_where_the_stick_points) {
  TestSim test = test_sim_begin(LEVEL(PILLBUG_AT(0, 0.4, 0), FLOOR));
  Character *bug = bug_of(&test);
  Rng rng = {2};
  double worst_degrees = 0;
  for (int trial = 0; trial < 1000; trial++) {
    team_place(&test.sim->team, &test.level->tuning, &(Vec3){0, rng_between(&rng, 0.4, 2), 0});
    bug->pillbug.spin = vec_quantise(vec_scale(rng_direction(&rng), rng_between(&rng, 0, 60)));
    Vec3 stick = vec_unit(vec_flat(rng_direction(&rng)));
    test_sim_hold(&test, 0, stick.x, stick.z, 0);
    test_sim_run(&test, 150);
    worst_degrees =
        real_max(worst_degrees,
                 acos(real_min(vec_dot(vec_unit(bug->velocity), stick), 1)) / RADIANS_PER_DEGREE);
    assert_at_least(vec_dot(bug->velocity, stick), 9);
    assert_at_most(fabs(bug->pillbug.spin.y), 0.5);
  }
  printf("at worst %.2f degrees off after 2.5 s\n", worst_degrees);
  assert_at_most(worst_degrees, 2);
  test_sim_end(&test);
}

TEST(the_assist_tightens_a_turn_and_it_cannot_stop_quickly) {
  const char *levels[] = {LEVEL(PILLBUG_AT(0, 0.4, 0), FLOOR) "tuning: {turn_assist: 0}",
                          LEVEL(PILLBUG_AT(0, 0.4, 0), FLOOR)};
  double turned[2];
  for (int i = 0; i < 2; i++) {
    TestSim test = test_sim_begin(levels[i]);
    test_sim_hold(&test, 0, 0, 1, 0);
    test_sim_run(&test, 90);
    test_sim_hold(&test, 0, 1, 0, 0);
    test_sim_run(&test, 30);
    turned[i] = vec_unit(bug_of(&test)->velocity).x;
    test_sim_hold(&test, 0, 0, 0, BUTTON_BRACE);
    test_sim_run(&test, 15);
    assert_at_least(vec_length(bug_of(&test)->velocity), 3);
    test_sim_run(&test, 45);
    assert_true(bug_of(&test)->braced);
    test_sim_end(&test);
  }
  assert_at_least(turned[1], turned[0] + 0.1);
}

TEST(it_coasts_down_a_ramp_as_a_solid_sphere_does) {
  TestSim test =
      test_sim_begin(LEVEL(PILLBUG_AT(0, 0.5, 0), "{kind: box, at: [0, -1, 0], size: [9, 2, 99], "
                                                  "rotate: [20, 0, 0]}") "tuning: {roll_drag: 0}");
  test_sim_run(&test, 30);
  double before = vec_length(bug_of(&test)->velocity);
  test_sim_run(&test, 60);
  assert_near(vec_length(bug_of(&test)->velocity) - before, 25 * trig_sin(20) * 5 / 7, 0.05);
  test_sim_end(&test);
}

// It must go over the top, and come out of the far lane.
static bool clears_loop(double speed, double aside) {
  TestSim test =
      test_sim_begin(LEVEL(PILLBUG_AT(-1.1, 0.4, -1), FLOOR "{kind: loop, at: [0, 0, 0]}"));
  Character *bug = bug_of(&test);
  bug->position.x += aside;
  bug->velocity.z = speed;
  bug->pillbug.spin.x = speed / CHARACTER_RADIUS;
  test_sim_hold(&test, 0, 0, 1, 0);
  bool topped = false;
  for (int tick = 0; tick < 120; tick++) {
    test_sim_run(&test, 1);
    topped |= bug->position.y > 3.8 && bug->velocity.z < -5;
  }
  bool cleared = topped && bug->position.z > 4;
  test_sim_end(&test);
  return cleared;
}

TEST(it_clears_the_loop_only_with_enough_speed) {
  int least = 0;
  for (int speed = 30; speed >= 4; speed--) {
    bool cleared = clears_loop(speed, 0);
    if (cleared)
      assert_true(least == 0 ? speed == 30 : speed == least - 1);
    least = cleared ? speed : least;
  }
  printf("the least speed that clears it is %d\n", least);
  assert_between(least, 12, 16); // With no torque and no loss, theory says 13.9.
  assert_true(clears_loop(18, 0.4) && clears_loop(18, -0.4));
}

TEST(a_pad_throws_anyone_and_keeps_their_speed_but_a_stiff_one_needs_weight) {
  const char *levels[] = {
      LEVEL(PILLBUG_AT(0, 0.4, -8), FLOOR "{kind: pad, at: [0, 0.02, 0], stiff: true}"),
      LEVEL(SPIDER_AT(0, 0.4, -8), FLOOR "{kind: pad, at: [0, 0.02, 0]}"),
      LEVEL(SLIME_AT(0, 0.4, -8), FLOOR "{kind: pad, at: [0, 0.02, 0]}"),
      LEVEL(SLIME_AT(0, 0.4, -8), FLOOR "{kind: pad, at: [0, 0.02, 0], stiff: true}")};
  for (int i = 0; i < COUNT_OF(levels); i++) {
    TestSim test = test_sim_begin(levels[i]);
    Character top = {0};
    test_sim_hold(&test, 0, 0, 1, 0);
    for (int tick = 0; tick < 180; tick++) {
      test_sim_run(&test, 1);
      if (bug_of(&test)->position.y > top.position.y)
        top = *bug_of(&test);
    }
    assert_near(top.position.y, i < 3 ? 0.42 + 16 * 16 / 50.0 : 0.42, 0.1);
    assert_at_least(top.velocity.z, i == 0 ? 9.5 : 5.5);
    test_sim_end(&test);
  }
}
