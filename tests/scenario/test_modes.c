// What the tower and the boss are made of: variants, sudden death, a flood, a downdraft, and a
// roach that resists.
#include "common/content/level_files.h"
#include "server/sim/reaction.h"
#include "server/sim/signals.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/test_sim.h"

#define PAIR SPIDER_AT(-1, 0.4, 0) MOTH_AT(1, 0.4, 0)

TEST(a_variant_keeps_what_it_does_not_replace) {
  Error error;
  scratch_write("base.yaml", "name: Base\nabout: Same\ntuning: {gravity: 10}\n" LEVEL(PAIR, FLOOR));
  Level *level =
      level_load(scratch_write("variant.yaml", "like: Base\nname: Other\ntuning: {run_speed: "
                                               "3}\nentities: [{kind: web, at: [0, 5, 0]}]"),
                 &error);
  assert_true(level->entity_count == 2 && level->seat_count == 2 && level->tuning.gravity == 10 &&
              level->tuning.run_speed == 3);
  assert_string_equal(level->info.name, "Other");
  assert_string_equal(level->info.about, "Same");
  level_destroy(level);

  level = level_load(scratch_write("basement.yaml", "like: basement\nname: Mine"), &error);
  assert_non_null(level);
  assert_at_least(level->entity_count, 100);
  level_destroy(level);

  assert_null(level_load(scratch_write("loop.yaml", "like: loop"), &error));
  assert_holds(error.text, "not itself like another");
  assert_null(level_load(scratch_write("lost.yaml", "like: ../base"), &error));
  assert_holds(error.text, "lost.yaml:1: like: there is no level");
}

TEST(a_flood_rises_kills_and_drains_and_sudden_death_goes_back_to_the_start) {
  TestSim test = test_sim_begin("tuning: {sudden_death: true}\n" LEVEL(
      PAIR, FLOOR
      "{kind: checkpoint, at: [0, 2, 4]}, {kind: trigger, at: [0, 2, 5], once: false, signal: go},"
      "{kind: flood, id: lava, at: [0, -2.5, 0], size: [40, 1, 40], speed: 1, on: go}"));
  test_sim_run(&test, 300);
  test_sim_hold(&test, 0, 0, 1, 0);
  test_sim_hold(&test, 1, 0, 1, 0);
  test_sim_run(&test, 45);
  test_sim_hold(&test, 0, 0, 0, 0);
  test_sim_hold(&test, 1, 0, 0, 0);
  assert_true(test.events[EVENT_CHECKPOINT] == 1 && !test_sim_run_until(&test, EVENT_DEATH, 80));
  assert_true(test_sim_run_until(&test, EVENT_RESPAWN, 100));
  assert_near(test.spider->position.z, 0, 0.01);
  assert_near(test_sim_read(&test, "lava", "top").number, -2, 1e-9);
  test_sim_end(&test);
}

TEST(in_a_downdraft_the_moth_jumps_as_high_as_the_spider_and_no_higher) {
  TestSim test = test_sim_begin("tuning: {downdraft: 8}\n" LEVEL(PAIR, FLOOR));
  test_sim_run(&test, 5);
  test_sim_hold(&test, 1, 0, 0, BUTTON_JUMP);
  double highest = 0;
  double fastest_fall = 0;
  for (int tick = 0; tick < 120; tick++) {
    test_sim_run(&test, 1);
    highest = real_max(highest, test.moth->position.y - CHARACTER_RADIUS);
    fastest_fall = real_max(fastest_fall, -test.moth->velocity.y);
  }
  assert_near(highest, 1.5, 0.1);
  assert_near(fastest_fall, 4, 0.5);
  test_sim_end(&test);
}

TEST(a_boss_waits_for_its_cue_resists_the_rope_and_falls_to_its_signal) {
  TestSim test = test_sim_begin(
      LEVEL(SPIDER_AT(-2.9, 0.4, 0) MOTH_AT(2.9, 0.4, 0),
            FLOOR "{kind: roach, id: boss, at: [0, 0.4, 2], path: [[0, 0, -4]], resists: [rope], "
                  "appears: enter, felled_by: crash, leaves: exit, down_time: 0}"));
  sim_signal(test.sim, "crash");
  test_sim_run(&test, 60);
  assert_near(test_sim_read(&test, "boss", "at").place.z, 2, 0.001);
  sim_signal(test.sim, "enter");
  test_sim_run(&test, 70);
  assert_at_most(test_sim_read(&test, "boss", "at").place.z, -1);
  assert_int_equal(test.events[EVENT_TRIP], 0);
  sim_signal(test.sim, "crash");
  assert_true(test_sim_run_until(&test, EVENT_TRIP, 2));
  test_sim_end(&test);
}

TEST(a_forward_trigger_ignores_a_launch_that_goes_the_other_way) {
  for (int way = -1; way <= 1; way += 2) {
    TestSim test = test_sim_begin(
        LEVEL(SPIDER_AT(0, 0.4, 0) MOTH_AT(1, 0.4, 0),
              FLOOR "{kind: trigger, at: [0, 2, 0], size: [40, 4, 40], when: launch, forward: "
                    "true, signal: go}, {kind: gate, id: gate, at: [50, 2, 0], on: go}"));
    test_sim_hold(&test, 1, 0, 0, BUTTON_BRACE);
    test_sim_hold(&test, 0, 0, -way, 0);
    assert_true(test_sim_run_until(&test, EVENT_LAUNCH, 400));
    test_sim_run(&test, 3);
    assert_int_equal(test_sim_read(&test, "gate", "open").number, way > 0);
    test_sim_end(&test);
  }
}
