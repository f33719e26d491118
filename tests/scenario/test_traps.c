#include "common/base/text.h"
#include "common/base/trig.h"
#include "server/sim/reaction.h"
#include "server/sim/signals.h"
#include "tests/support/test.h"
#include "tests/support/test_sim.h"

#define PAIR SPIDER_AT(-1, 0.5, 0) MOTH_AT(1, 0.5, 0)

static const int64_t YEAR = INT64_C(60) * 3600 * 24 * 365;

TEST(a_blade_follows_its_formula_at_tick_0_and_after_years) {
  const int64_t starts[] = {0, INT64_C(1) << 24, (INT64_C(1) << 31) - 100, 5 * YEAR, 900 * YEAR};
  for (int i = 0; i < COUNT_OF(starts); i++) {
    TestSim test = test_sim_begin_with(
        level_from_text(
            LEVEL(PAIR, FLOOR
                  "{kind: blade, id: b, at: [0, 8, 20], amplitude: 47, period: 1.37, phase: 33}")),
        starts[i]);
    for (int tick = 0; tick < 200; tick++, test_sim_run(&test, 1)) {
      double turns = (double)(test.sim->tick * 10 % 822) / 822; // The period is 82.2 ticks.
      assert_near(test_sim_read(&test, "b", "angle").number,
                  47 * cos(2 * TRIG_PI * turns + 33 * RADIANS_PER_DEGREE), 0.005);
    }
    test_sim_end(&test);
  }
}

TEST(a_blade_hurts_and_throws_once_a_pass_along_its_yaw) {
  TestSim test =
      test_sim_begin(LEVEL(SPIDER_AT(0, 0.4, 0), FLOOR "{kind: blade, at: [0, 6.7, 0], yaw: 90}"));
  assert_true(test_sim_run_until(&test, EVENT_HIT, 40));
  assert_int_equal(test.spider->health, 60);
  assert_at_least(test.spider->velocity.z, 5); // It starts toward +x, which yaw 90 turns to -z.
  test_sim_run(&test, 55 - (int)test.sim->tick);
  assert_int_equal(test.events[EVENT_HIT], 1);
  test_sim_end(&test);
}

TEST(one_held_in_a_blade_s_way_is_hit_each_pass_until_dead_then_all_return) {
  TestSim test = test_sim_begin(
      LEVEL(SPIDER_AT(0, 0.5, 0) MOTH_AT(0, 0.5, 3),
            FLOOR "{kind: blade, at: [0, 6.7, 0]}, {kind: web, at: [0, 0.5, 0], radius: 0.2}"));
  assert_true(test_sim_run_until(&test, EVENT_DEATH, 180));
  assert_int_equal(test.events[EVENT_HIT], 3);
  assert_at_least(test.sim->tick, 120);
  assert_true(test_sim_run_until(&test, EVENT_RESPAWN, 60));
  assert_int_equal(test.spider->health, HEALTH_FULL);
  test_sim_end(&test);
}

TEST(the_fastest_blade_cannot_skip_a_character) {
  for (int phase = 0; phase < 30; phase++) {
    char yaml[256];
    text_format(
        yaml, sizeof yaml,
        LEVEL(SPIDER_AT(0, 0.4, 0), FLOOR
              "{kind: blade, at: [0, 20.6, 0], length: 20, amplitude: 90, period: 0.5, phase: %d}"),
        phase);
    TestSim test = test_sim_begin(yaml);
    assert_true(test_sim_run_until(&test, EVENT_HIT, 14));
    test_sim_end(&test);
  }
}

TEST(a_blade_s_rod_is_solid_and_does_not_hurt) {
  TestSim test = test_sim_begin(
      LEVEL(SPIDER_AT(0, 0.4, -2), FLOOR "{kind: blade, id: b, at: [0, 3, 0], amplitude: 0}"));
  test_sim_hold(&test, 0, 0, 1, 0);
  test_sim_run(&test, 60);
  assert_near(test.spider->position.z, -0.48, 0.01);
  assert_int_equal(test.spider->health, HEALTH_FULL);
  test_sim_end(&test);
}

TEST(a_wipeout_turns_both_ways_and_its_rider_does_not_drift) {
  for (int way = -1; way <= 1; way += 2) {
    char yaml[256];
    text_format(yaml, sizeof yaml,
                LEVEL(SPIDER_AT(8.5, 1.4, 0) MOTH_AT(6, 1.4, 0),
                      "{kind: wipeout, id: w, at: [0, 1, 0], direction: %s}"),
                way > 0 ? "clockwise" : "counterclockwise");
    TestSim test = test_sim_begin(yaml);
    test_sim_hold(&test, 1, 0, 0, BUTTON_BRACE);
    assert_true(vec_equal(test_sim_read(&test, "w", "board").place, (Vec3){7, 1, 0}));
    test_sim_run(&test, 225);
    assert_at_most(vec_distance(test_sim_read(&test, "w", "board").place, (Vec3){0, 1, 7 * way}),
                   1e-9); // From above, +x to +z is clockwise.
    const Vec3 start[2] = {test.spider->position, test.moth->position};
    for (int lap = 0; lap < 4; lap++) {
      test_sim_run(&test, 900);
      assert_at_most(vec_distance(start[0], test.spider->position), 0.01);
      assert_at_most(vec_distance(start[1], test.moth->position), 0.01);
    }
    test_sim_end(&test);
  }
}

TEST(a_jump_keeps_the_board_s_velocity) {
  TestSim test = test_sim_begin(LEVEL(SPIDER_AT(7, 1.4, 0), "{kind: wipeout, at: [0, 1, 0]}"));
  test_sim_run(&test, 60);
  Vec3 riding = test.spider->velocity;
  assert_near(vec_length(riding), 2 * TRIG_PI * 7 / 15, 0.01);
  test_sim_hold(&test, 0, 0, 0, BUTTON_JUMP);
  test_sim_run(&test, 20);
  assert_at_most(vec_distance(vec_flat(test.spider->velocity), riding), 0.05);
  test_sim_run(&test, 60);
  assert_int_not_equal(test.spider->platform, NOBODY);
  test_sim_end(&test);
}

TEST(an_obstacle_sweeps_a_rider_into_lava_which_kills) {
  TestSim test = test_sim_begin(LEVEL(
      SPIDER_AT(7, 1.4, 0), "{kind: wipeout, at: [0, 1, 0]}, {kind: box, at: [0, 1.5, 7], size: "
                            "[0.3, 0.8, 8]}, {kind: lava, at: [0, -3, 0], size: [30, 1, 30]}"));
  assert_true(test_sim_run_until(&test, EVENT_DEATH, 400));
  assert_at_least(test.sim->tick, 200);
  test_sim_end(&test);
}

TEST(a_signal_stops_a_trap_where_it_is_and_starts_it_again) {
  TestSim test =
      test_sim_begin(LEVEL(PAIR, FLOOR "{kind: blade, id: b, at: [0, 8, 20], switch: lever}"));
  test_sim_run(&test, 19);
  sim_signal(test.sim, "lever");
  test_sim_run(&test, 100);
  assert_near(test_sim_read(&test, "b", "angle").number, 15, 1e-9);
  sim_signal(test.sim, "lever");
  test_sim_run(&test, 11);
  assert_near(test_sim_read(&test, "b", "angle").number, 0, 1e-9);
  test_sim_end(&test);
}

TEST(a_checkpoint_and_the_finish_need_everyone) {
  TestSim test = test_sim_begin(
      LEVEL(PAIR, FLOOR
            "{kind: checkpoint, at: [0, 1, 5], size: [8, 4, 1]}, {kind: finish, at: [0, 1, 30]}"));
  test_sim_hold(&test, 0, 0, 1, 0);
  test_sim_run(&test, 55);
  assert_int_equal(test.events[EVENT_CHECKPOINT], 0);
  assert_true(test_sim_run_until(&test, EVENT_CHECKPOINT, 200));
  assert_true(test_sim_run_until(&test, EVENT_FINISH, 600));
  test_sim_run(&test, 100);
  sim_ask_restore(test.sim);
  test_sim_run(&test, 1);
  assert_true(test.events[EVENT_CHECKPOINT] == 1 && test.events[EVENT_FINISH] == 1 &&
              test.spider->grounded);
  assert_at_most(vec_distance(test.spider->position, (Vec3){-0.6, 0.4, 5}), 0.001);
  test_sim_end(&test);
}

TEST(nothing_kills_by_depth_above_minus_100) {
  TestSim test = test_sim_begin(LEVEL(PAIR, ""));
  assert_true(test_sim_run_until(&test, EVENT_DEATH, 600));
  assert_at_most(test.spider->position.y, -100);
  assert_int_equal(test.sim->progress.deaths, 1);
  test_sim_end(&test);
}

TEST(a_client_predicts_a_walk_into_a_blade_s_rod_exactly) {
  TestSim test = test_sim_begin(
      LEVEL(SPIDER_AT(0, 0.4, -2), FLOOR "{kind: blade, at: [0, 2, 0], length: 6, amplitude: 0}"));
  World client;
  world_begin(&client, test.level);
  Team predicted;
  team_copy(&predicted, &test.sim->team);
  test_sim_hold(&test, 0, 0, 1, 0);
  for (int tick = 0; tick < 60; tick++) {
    test_sim_run(&test, 1);
    team_step(&predicted, test.inputs, &client.surroundings, test.sim->tick);
    assert_true(vec_equal(predicted.characters[0].position, test.spider->position));
  }
  assert_at_most(test.spider->position.z, -0.4);
  world_end(&client);
  test_sim_end(&test);
}
