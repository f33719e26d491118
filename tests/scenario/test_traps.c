#include "common/base/text.h"
#include "common/base/trig.h"
#include "server/sim/reaction.h"
#include "tests/support/rig.h"
#include "tests/support/test.h"

#define PAIR SPIDER_AT(-1, 0.5, 0) MOTH_AT(1, 0.5, 0)

static const int64_t YEAR = INT64_C(60) * 3600 * 24 * 365;

TEST(a_blade_follows_its_formula_at_tick_0_and_after_years) {
  const int64_t starts[] = {0, INT64_C(1) << 24, (INT64_C(1) << 31) - 100, 5 * YEAR, 900 * YEAR};
  for (int i = 0; i < COUNT_OF(starts); i++) {
    Rig rig = rig_begin_with(
        level_from_text(
            LEVEL(PAIR, FLOOR
                  "{kind: blade, id: b, at: [0, 8, 20], amplitude: 47, period: 1.37, phase: 33}")),
        starts[i]);
    for (int tick = 0; tick < 200; tick++, rig_run(&rig, 1)) {
      double turns = (double)(rig.sim->tick * 10 % 822) / 822; // The period is 82.2 ticks.
      assert_near(rig_read(&rig, "b", "angle").number,
                  47 * cos(2 * TRIG_PI * turns + 33 * RADIANS_PER_DEGREE), 0.005);
    }
    rig_end(&rig);
  }
}

TEST(a_blade_hurts_and_throws_once_a_pass_along_its_yaw) {
  Rig rig = rig_begin(LEVEL(SPIDER_AT(0, 0.4, 0), FLOOR "{kind: blade, at: [0, 6.7, 0], yaw: 90}"));
  assert_true(rig_run_until(&rig, EVENT_HIT, 40));
  assert_int_equal(rig.spider->health, 60);
  assert_at_least(rig.spider->velocity.z, 5); // It starts toward +x, which yaw 90 turns to -z.
  rig_run(&rig, 55 - (int)rig.sim->tick);
  assert_int_equal(rig.events[EVENT_HIT], 1);
  rig_end(&rig);
}

TEST(one_held_in_a_blade_s_way_is_hit_each_pass_until_dead_then_all_return) {
  Rig rig =
      rig_begin(LEVEL(SPIDER_AT(0, 0.5, 0) MOTH_AT(0, 0.5, 3), FLOOR
                      "{kind: blade, at: [0, 6.7, 0]}, {kind: web, at: [0, 0.5, 0], radius: 0.2}"));
  assert_true(rig_run_until(&rig, EVENT_DEATH, 180));
  assert_int_equal(rig.events[EVENT_HIT], 3);
  assert_at_least(rig.sim->tick, 120);
  assert_true(rig_run_until(&rig, EVENT_RESPAWN, 60));
  assert_int_equal(rig.spider->health, HEALTH_FULL);
  rig_end(&rig);
}

TEST(the_fastest_blade_cannot_skip_a_character) {
  for (int phase = 0; phase < 30; phase++) {
    char yaml[256];
    text_format(
        yaml, sizeof yaml,
        LEVEL(SPIDER_AT(0, 0.4, 0), FLOOR
              "{kind: blade, at: [0, 20.6, 0], length: 20, amplitude: 90, period: 0.5, phase: %d}"),
        phase);
    Rig rig = rig_begin(yaml);
    assert_true(rig_run_until(&rig, EVENT_HIT, 14));
    rig_end(&rig);
  }
}

TEST(a_blade_s_rod_is_solid_on_the_server_and_unknown_to_a_client) {
  Rig rig = rig_begin(
      LEVEL(SPIDER_AT(0, 0.4, -2), FLOOR "{kind: blade, id: b, at: [0, 3, 0], amplitude: 0}"));
  rig_hold(&rig, 0, 0, 1, 0);
  rig_run(&rig, 60);
  assert_near(rig.spider->position.z, -0.48, 0.01);
  assert_int_equal(rig.spider->health, HEALTH_FULL);
  assert_null(kind_of(level_find(rig.level, "b"))->outline);
  rig_end(&rig);
}

TEST(a_wipeout_turns_both_ways_and_its_rider_does_not_drift) {
  for (int way = -1; way <= 1; way += 2) {
    char yaml[256];
    text_format(yaml, sizeof yaml,
                LEVEL(SPIDER_AT(8.5, 1.4, 0) MOTH_AT(6, 1.4, 0),
                      "{kind: wipeout, id: w, at: [0, 1, 0], direction: %s}"),
                way > 0 ? "clockwise" : "counterclockwise");
    Rig rig = rig_begin(yaml);
    rig_hold(&rig, 1, 0, 0, BUTTON_BRACE);
    assert_true(vec_equal(rig_read(&rig, "w", "board").place, (Vec3){7, 1, 0}));
    rig_run(&rig, 225);
    assert_at_most(vec_distance(rig_read(&rig, "w", "board").place, (Vec3){0, 1, 7 * way}),
                   1e-9); // From above, +x to +z is clockwise.
    const Vec3 start[2] = {rig.spider->position, rig.moth->position};
    for (int lap = 0; lap < 4; lap++) {
      rig_run(&rig, 900);
      assert_at_most(vec_distance(start[0], rig.spider->position), 0.01);
      assert_at_most(vec_distance(start[1], rig.moth->position), 0.01);
    }
    rig_end(&rig);
  }
}

TEST(a_jump_keeps_the_board_s_velocity) {
  Rig rig = rig_begin(LEVEL(SPIDER_AT(7, 1.4, 0), "{kind: wipeout, at: [0, 1, 0]}"));
  rig_run(&rig, 60);
  Vec3 riding = rig.spider->velocity;
  assert_near(vec_length(riding), 2 * TRIG_PI * 7 / 15, 0.01);
  rig_hold(&rig, 0, 0, 0, BUTTON_JUMP);
  rig_run(&rig, 20);
  assert_at_most(vec_distance(vec_flat(rig.spider->velocity), riding), 0.05);
  rig_run(&rig, 60);
  assert_int_not_equal(rig.spider->platform, NOBODY);
  rig_end(&rig);
}

TEST(an_obstacle_sweeps_a_rider_into_lava_which_kills) {
  Rig rig = rig_begin(LEVEL(SPIDER_AT(7, 1.4, 0),
                            "{kind: wipeout, at: [0, 1, 0]}, {kind: box, at: [0, 1.5, 7], size: "
                            "[0.3, 0.8, 8]}, {kind: lava, at: [0, -3, 0], size: [30, 1, 30]}"));
  assert_true(rig_run_until(&rig, EVENT_DEATH, 400));
  assert_at_least(rig.sim->tick, 200);
  rig_end(&rig);
}

TEST(a_signal_stops_a_trap_where_it_is_and_starts_it_again) {
  Rig rig = rig_begin(LEVEL(PAIR, FLOOR "{kind: blade, id: b, at: [0, 8, 20], switch: lever}"));
  rig_run(&rig, 19);
  sim_signal(rig.sim, "lever");
  rig_run(&rig, 100);
  assert_near(rig_read(&rig, "b", "angle").number, 15, 1e-9);
  sim_signal(rig.sim, "lever");
  rig_run(&rig, 11);
  assert_near(rig_read(&rig, "b", "angle").number, 0, 1e-9);
  rig_end(&rig);
}

TEST(a_checkpoint_and_the_finish_need_everyone) {
  Rig rig = rig_begin(
      LEVEL(PAIR, FLOOR
            "{kind: checkpoint, at: [0, 1, 5], size: [8, 4, 1]}, {kind: finish, at: [0, 1, 30]}"));
  rig_hold(&rig, 0, 0, 1, 0);
  rig_run(&rig, 55);
  assert_int_equal(rig.events[EVENT_CHECKPOINT], 0);
  assert_true(rig_run_until(&rig, EVENT_CHECKPOINT, 200));
  assert_true(rig_run_until(&rig, EVENT_FINISH, 600));
  rig_run(&rig, 100);
  sim_ask_restore(rig.sim);
  rig_run(&rig, 1);
  assert_true(rig.events[EVENT_CHECKPOINT] == 1 && rig.events[EVENT_FINISH] == 1 &&
              rig.spider->grounded);
  assert_at_most(vec_distance(rig.spider->position, (Vec3){-0.6, 0.4, 5}), 0.001);
  rig_end(&rig);
}

TEST(nothing_kills_by_depth_above_minus_100) {
  Rig rig = rig_begin(LEVEL(PAIR, ""));
  assert_true(rig_run_until(&rig, EVENT_DEATH, 600));
  assert_at_most(rig.spider->position.y, -100);
  assert_int_equal(rig.sim->progress.deaths, 1);
  rig_end(&rig);
}
