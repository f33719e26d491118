// What the rope works, and what burns it.
#include "common/kinds/topple.h"
#include "server/sim/reaction.h"
#include "tests/support/test.h"
#include "tests/support/test_sim.h"

// They start beyond a post at the origin, and walk back past it on either side.
#define PAIR SPIDER_AT(-1.5, 0.4, 1.5) SPIDER_AT(1.5, 0.4, 1.5)

static double read(const TestSim *test, const char *id, const char *reading) {
  return test_sim_read(test, id, reading).number;
}

static void walk_both(TestSim *test, double x, double z, int ticks) {
  test_sim_hold(test, 0, x, z, 0);
  test_sim_hold(test, 1, x, z, 0);
  test_sim_run(test, ticks);
}

TEST(pulling_a_rope_round_a_capstan_winds_it_drives_a_mover_and_launches_nobody) {
  TestSim test = test_sim_begin(LEVEL(
      PAIR, FLOOR "{kind: capstan, id: post, at: [0, 0, 0], turns: 3, signal: done, turning: "
                  "drive}, {kind: gate, id: gate, at: [0, 2, 20], while: done}, {kind: mover, id: "
                  "lift, at: [9, 0, 0], path: [[0, 9, 0]], travel: one_way, while: drive}"));
  walk_both(&test, 0, -1, 120);
  walk_both(&test, 0, 0, 60);
  double turns = read(&test, "post", "turns");
  double height = test_sim_read(&test, "lift", "at").place.y;
  assert_between(turns, 1.1, 1.6);
  assert_at_least(height, 2);

  test_sim_run(&test, 120);
  assert_near(read(&test, "post", "turns"), turns, 0);
  assert_near(test_sim_read(&test, "lift", "at").place.y, height, 0);
  assert_false(read(&test, "gate", "open"));

  walk_both(&test, 0, -1, 400);
  assert_true(read(&test, "gate", "open"));
  assert_int_equal(test.rope->state.stage, 1);
  assert_int_equal(test.events[EVENT_LAUNCH], 0);
  test_sim_end(&test);
}

TEST(the_same_pull_round_a_plain_post_launches) {
  TestSim test =
      test_sim_begin(LEVEL(PAIR, FLOOR "{kind: cylinder, at: [0, 1, 0], radius: 0.45, height: 2}"));
  walk_both(&test, 0, -1, 400);
  assert_at_least(test.events[EVENT_LAUNCH], 1);
  test_sim_end(&test);
}

TEST(an_egg_timer_holds_its_signal_until_it_has_run_down) {
  TestSim test = test_sim_begin(
      LEVEL(PAIR, FLOOR "{kind: capstan, id: post, at: [0, 0, 0], unwind_time: 5, signal: done}, "
                        "{kind: gate, id: gate, at: [0, 2, 20], while: done}"));
  walk_both(&test, 0, -1, 240);
  walk_both(&test, 0, 0, 280);
  assert_true(read(&test, "gate", "open"));
  test_sim_run(&test, 40);
  assert_false(read(&test, "gate", "open"));
  test_sim_end(&test);
}

TEST(a_topple_falls_the_way_that_it_is_pulled) {
  const Vec3 ways[] = {{0, 0, 1}, {0, 0, -1}, {1, 0, 0}, {-1, 0, 0}};
  for (int i = 0; i < COUNT_OF(ways); i++) {
    TestSim test = test_sim_begin(
        LEVEL(PAIR, FLOOR
              "{kind: topple, id: box, at: [0, 0, 0], yaw: 90, size: [1, 8, 0.6], pull: true}"));
    Vec3 behind = {-2 * ways[i].x, 0.4, -2 * ways[i].z};
    Vec3 aside = vec_cross(VEC_UP, ways[i]);
    test_sim_place(&test, vec_step(behind, aside, 1.8), vec_step(behind, aside, -1.8));
    walk_both(&test, ways[i].x, ways[i].z, 0);
    assert_true(test_sim_run_until(&test, EVENT_TOPPLE, 150));
    walk_both(&test, 0, 0, 150);

    const Entity *box = level_find(test.level, "box");
    Shape fallen = topple_shape(box, sim_state(test.sim, box), (Moment){test.sim->tick, 0});
    Hit hit;
    assert_true(read(&test, "box", "down"));
    assert_at_least(vec_dot(fallen.transform.origin, ways[i]), 3.5);
    assert_near(shape_bounds(&fallen).low.y, 0, 1e-9);
    assert_true(surroundings_sweep(
        &test.sim->world.surroundings,
        (Sweep){vec_step(fallen.transform.origin, VEC_UP, 2), {0, -1, 0}, 2, 0}, &hit));
    assert_int_equal(test.events[EVENT_LAUNCH], 0);
    test_sim_end(&test);
  }
}

#define ASTRIDE SPIDER_AT(-2, 0.4, 0) MOTH_AT(2, 0.4, 0)

TEST(a_rope_in_a_flame_smokes_and_then_burns_which_sends_the_team_back) {
  TestSim test = test_sim_begin(LEVEL(ASTRIDE, FLOOR "{kind: flame, at: [0, 0, 0]}"));
  assert_true(test_sim_run_until(&test, EVENT_SCORCH, 1));
  assert_false(test_sim_run_until(&test, EVENT_BURN, 89));
  assert_true(test_sim_run_until(&test, EVENT_BURN, 1));
  assert_true(test_sim_run_until(&test, EVENT_RESPAWN, 60));
  test_sim_end(&test);
}

TEST(a_rope_survives_a_quick_pass_a_short_pulse_a_gust_and_the_assist) {
  const char *const flames[] = {
      LEVEL(ASTRIDE, FLOOR "{kind: flame, at: [0, 0, 3]}"),
      LEVEL(ASTRIDE, FLOOR "{kind: flame, at: [0, 0, 0], period: 2, duty: 0.5}"),
      LEVEL(ASTRIDE, FLOOR "{kind: flame, at: [0, 0, 0]}")};
  for (int way = 0; way < 4; way++) {
    TestSim test = test_sim_begin(flames[way < 2 ? way : 2]);
    walk_both(&test, 0, way == 0, 1);
    if (way == 2)
      test_sim_hold(&test, 1, 0, 0, BUTTON_ABILITY);
    if (way == 3)
      sim_apply(test.sim, (SimChange){CHANGE_ASSISTS, ASSIST_NO_DAMAGE});
    assert_false(test_sim_run_until(&test, EVENT_BURN, 300));
    assert_at_least(test.events[EVENT_SCORCH], 1);
    test_sim_end(&test);
  }
}

TEST(a_flame_hurts_and_throws_back_whoever_walks_into_it) {
  TestSim test = test_sim_begin(LEVEL(ASTRIDE, FLOOR "{kind: flame, at: [-2, 0, 3]}"));
  test_sim_hold(&test, 0, 0, 1, 0);
  assert_true(test_sim_run_until(&test, EVENT_HIT, 60));
  assert_int_equal(test.spider->health, 75);
  assert_at_most(test.spider->velocity.z, -5);
  test_sim_end(&test);
}
