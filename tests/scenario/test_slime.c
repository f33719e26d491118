// The slime holds any surface but a slick one, and its controls keep their meaning there.
#include <stdio.h>

#include "client/view/camera.h"
#include "common/base/rng.h"
#include "common/base/trig.h"
#include "common/motion/cling.h"
#include "tests/support/test.h"
#include "tests/support/test_sim.h"

#define WALL "{kind: box, at: [0, 5, 3], size: [40, 10, 2]},"
#define ROOF "{kind: box, at: [0, 10.5, 0], size: [40, 1, 40]},"

static Character *slime_of(const TestSim *test) {
  return &test->sim->team.characters[0];
}

// With the stick held still, it must never let go or turn back. Returns how many laps it made.
static double go_round(TestSim *test, Vec3 stick, int ticks) {
  Character *slime = slime_of(test);
  test_sim_run(test, 20);
  test_sim_hold(test, 0, stick.x, stick.z, 0);
  test_sim_run(test, 10);
  Vec3 axis = vec_cross(VEC_UP, stick);
  double radians = 0;
  for (int tick = 0; tick < ticks; tick++) {
    Vec3 before = slime->ground_normal;
    test_sim_run(test, 1);
    assert_true(slime->grounded);
    Vec3 onward = vec_cross(axis, slime->ground_normal);
    assert_at_least(vec_dot(vec_sub(slime->velocity, slime->carry), onward), 5);
    radians += atan2(vec_dot(vec_cross(before, slime->ground_normal), axis),
                     vec_dot(before, slime->ground_normal));
  }
  return radians / (2 * TRIG_PI);
}

TEST(it_goes_right_round_a_cube_a_sphere_and_a_pipe) {
  const char *levels[] = {
      LEVEL(SLIME_AT(0, 2.4, 0), "{kind: box, at: [0, 0, 0], size: [4, 4, 4]}"),
      LEVEL(SLIME_AT(0, 2.4, 0), "{kind: sphere, at: [0, 0, 0], radius: 2}"),
      LEVEL(SLIME_AT(0, 2.4, 0),
            "{kind: cylinder, at: [0, 0, 0], radius: 2, height: 4, rotate: [0, 0, 90]}")};
  for (int shape = 0; shape < COUNT_OF(levels); shape++)
    for (int degrees = 0; degrees < 360; degrees += shape == 1 ? 45 : 90) {
      TestSim test = test_sim_begin(levels[shape]);
      assert_at_least(go_round(&test, (Vec3){trig_sin(degrees), 0, trig_cos(degrees)}, 600), 3);
      test_sim_end(&test);
    }
}

TEST(it_goes_right_round_a_turning_board_and_rides_under_it) {
  TestSim test =
      test_sim_begin(LEVEL(SLIME_AT(8.3, 0.4, 0.5), "{kind: wipeout, id: w, at: [0, 0, 0]}"));
  test_sim_run(&test, 20);
  test_sim_hold(&test, 0, 0, 1, 0);
  test_sim_run(&test, 10);
  Character *slime = slime_of(&test);
  int undersides = 0;
  int tops = 0;
  for (int tick = 0; tick < 900; tick++) {
    // The camera follows the board round, as a player's would.
    Vec3 out = vec_unit(vec_flat(test_sim_read(&test, "w", "board").place));
    Vec3 across = vec_cross(out, VEC_UP);
    double drift = vec_dot(slime->position, out) - 8.3;
    Vec3 stick = vec_unit(vec_step(across, out, -0.3 * drift));
    test_sim_hold(&test, 0, stick.x, stick.z, 0);
    double before = slime->ground_normal.y;
    test_sim_run(&test, 1);
    assert_true(slime->grounded && slime->platform != NOBODY);
    Vec3 onward = vec_cross(vec_cross(VEC_UP, across), slime->ground_normal);
    assert_at_least(vec_dot(vec_sub(slime->velocity, slime->carry), onward), 4);
    undersides += before > -0.99 && slime->ground_normal.y <= -0.99;
    tops += before < 0.99 && slime->ground_normal.y >= 0.99;
  }
  printf("%d laps of the board in one of its turns\n", tops);
  assert_at_least(undersides, 10);
  assert_at_least(tops, 10);

  while (slime->ground_normal.y > -0.99)
    test_sim_run(&test, 1);
  test_sim_hold(&test, 0, 0, 0, 0);
  test_sim_run(&test, 30);
  double distance = vec_distance(slime->position, test_sim_read(&test, "w", "board").place);
  test_sim_run(&test, 900);
  assert_true(character_clings(slime));
  assert_near(vec_distance(slime->position, test_sim_read(&test, "w", "board").place), distance,
              0.05);
  test_sim_end(&test);
}

TEST(random_steering_never_shakes_it_off) {
  const char *levels[] = {
      LEVEL(SLIME_AT(0, 2.4, 0), "{kind: box, at: [0, 0, 0], size: [4, 4, 0.1]}"),
      LEVEL(SLIME_AT(0, 2.4, 0), "{kind: sphere, at: [0, 1.7, 0], radius: 0.3}"),
      LEVEL(SLIME_AT(0, 2.4, 0),
            "{kind: box, at: [0, 0, 0], size: [4, 4, 4]},"
            "{kind: box, at: [2, 0, 0], size: [4, 1, 3], rotate: [20, 30, 0]}"),
      LEVEL(SLIME_AT(7, 0.4, 0.5), "{kind: wipeout, at: [0, 0, 0]}")};
  for (int shape = 0; shape < COUNT_OF(levels); shape++) {
    TestSim test = test_sim_begin(levels[shape]);
    Rng rng = {(uint64_t)shape};
    test_sim_run(&test, 20);
    for (int tick = 0; tick < 10000; tick++) {
      if (rng_chance(&rng, 0.03))
        test.inputs[0] =
            input_make(rng_direction(&rng), VEC_ZERO, rng_chance(&rng, 0.2) ? BUTTON_ABILITY : 0);
      test_sim_run(&test, 1);
      if (!slime_of(&test)->grounded)
        fail_msg("it fell off shape %d at tick %d", shape, tick);
    }
    test_sim_end(&test);
  }
}

TEST(pushing_into_a_wall_climbs_it_and_goes_on_across_the_roof) {
  TestSim test = test_sim_begin(LEVEL(SLIME_AT(0, 0.4, 0), FLOOR WALL ROOF));
  Character *slime = slime_of(&test);
  test_sim_hold(&test, 0, 0, 1, 0);
  test_sim_run(&test, 60);
  assert_near(slime->velocity.y, 6, 0.01);
  assert_at_least(slime->position.y, 4);
  assert_near(cling_direction(slime, (Vec3){1, 0, 0}).x, 1, 0.01);
  test_sim_run(&test, 90);
  assert_near(slime->position.y, 9.6, 0.01);
  assert_near(slime->velocity.z, -6, 0.01);

  test_sim_hold(&test, 0, 0, 0, 0);
  test_sim_run(&test, 30);
  Vec3 rest = slime->position;
  test_sim_run(&test, 300);
  assert_at_most(vec_distance(slime->position, rest), 0.001);
  test_sim_hold(&test, 0, 0.6, 0.8, 0); // A fresh push on a ceiling goes where it points.
  test_sim_run(&test, 12);
  assert_at_most(vec_distance(slime->velocity, (Vec3){3.6, 0, 4.8}), 0.1);
  test_sim_end(&test);
}

TEST(it_jumps_away_from_a_wall) {
  TestSim test = test_sim_begin(LEVEL(SLIME_AT(0, 0.4, 0), FLOOR WALL));
  test_sim_hold(&test, 0, 0, 1, 0);
  test_sim_run(&test, 60);
  test_sim_hold(&test, 0, 0, 0, BUTTON_JUMP);
  test_sim_run(&test, 20);
  assert_false(slime_of(&test)->grounded);
  assert_at_most(slime_of(&test)->position.z, 0);
  test_sim_end(&test);
}

TEST(it_climbs_up_to_soap_and_no_farther) {
  TestSim test = test_sim_begin(LEVEL(SLIME_AT(0, 0.4, 0), FLOOR
                                      "{kind: box, at: [0, 1.5, 3], size: [40, 3, 2]},"
                                      "{kind: box, at: [0, 6, 3], size: [40, 6, 2], slick: true}"));
  double highest = 0;
  test_sim_hold(&test, 0, 0, 1, 0);
  for (int tick = 0; tick < 600; tick++) {
    test_sim_run(&test, 1);
    highest = real_max(highest, slime_of(&test)->position.y);
  }
  assert_between(highest, 2.9, 4);
  test_sim_end(&test);
}

TEST(a_dash_lasts_a_fifth_of_a_second_and_then_cools_down) {
  TestSim test = test_sim_begin(LEVEL(SLIME_AT(0, 0.4, 0), FLOOR));
  int fast = 0;
  test_sim_run(&test, 5);
  for (int tick = 0; tick < 50; tick++) {
    test_sim_hold(&test, 0, 0, 1, tick % 2 ? 0 : BUTTON_ABILITY);
    test_sim_run(&test, 1);
    fast += slime_of(&test)->velocity.z > 13;
    if (tick == 47)
      assert_int_equal(fast, 12);
  }
  assert_int_equal(fast, 14);
  test_sim_end(&test);
}

TEST(a_slam_breaks_a_crust_and_a_fall_does_not) {
  TestSim test =
      test_sim_begin(LEVEL(SLIME_AT(0, 20, 0), FLOOR "{kind: crust, id: c, at: [0, 4, 0]}"));
  test_sim_run(&test, 120);
  assert_true(test_sim_read(&test, "c", "broken").number == 0);
  test_sim_hold(&test, 0, 0, 0, BUTTON_JUMP);
  test_sim_run(&test, 15);
  test_sim_hold(&test, 0, 0, 0, BUTTON_BRACE);
  assert_true(test_sim_run_until(&test, EVENT_BREAK, 8));
  test_sim_run(&test, 60);
  assert_near(slime_of(&test)->position.y, 0.4, 0.01);
  test_sim_end(&test);
}

TEST(a_hanging_pill_bug_peels_it_off_a_ceiling_unless_it_braces) {
  TestSim test = test_sim_begin(LEVEL(SLIME_AT(0, 9.6, 0) PILLBUG_AT(0, 4, 0), ROOF));
  Character *slime = slime_of(&test);
  slime->grounded = true;
  slime->ground_normal = (Vec3){0, -1, 0};
  test_sim_hold(&test, 0, 0, 0, BUTTON_BRACE);
  test_sim_run(&test, 300);
  assert_near(slime->position.y, 9.6, 0.01);
  test_sim_hold(&test, 0, 0, 0, 0);
  test_sim_run(&test, 30);
  assert_at_most(slime->position.y, 8.5);
  test_sim_end(&test);
}

TEST(the_camera_keeps_its_distance_and_its_yaw_all_round_a_big_cube) {
  TestSim test =
      test_sim_begin(LEVEL(SLIME_AT(0, 6.4, 0), "{kind: box, at: [0, 0, 0], size: [12, 12, 12]}"));
  const Character *slime = slime_of(&test);
  Camera camera = camera_make();
  test_sim_hold(&test, 0, 0, 1, 0);
  int close_ticks = 0;
  for (int tick = 0; tick < 520; tick++) {
    test_sim_run(&test, 1);
    Subjects subjects = {.lead = slime->position,
                         .others = bounds_around(slime->position, 0),
                         .steers = true,
                         .surface = character_clings(slime) ? slime->ground_normal : VEC_ZERO};
    camera_follow(&camera, &subjects, &test.sim->world.surroundings,
                  tick ? TICK_SECONDS : INFINITY);
    Vec3 sight = vec_sub(slime->position, camera.lens.transform.origin);
    close_ticks += vec_length(sight) < 2.5;
    assert_true(camera_sees(&camera, slime->position, &test.sim->world.surroundings));
    assert_near(camera_steer(&camera, 0, 1).z, 1, 1e-9);
  }
  assert_int_equal(close_ticks, 0);
  test_sim_end(&test);
}
