// Solids that move: their timing, their riders, and the rope that wraps them.
#include "common/kinds/mover.h"
#include "common/motion/motor.h"
#include "common/motion/moving_solids.h"
#include "common/schema/writer.h"
#include "server/sim/signals.h"
#include "tests/support/oracle_movers.h"
#include "tests/support/test.h"
#include "tests/support/test_server.h"
#include "tests/support/test_sim.h"
#include <stdlib.h>

#define TWO_SPIDERS SPIDER_AT(-2, 0.4, 0) SPIDER_AT(2, 0.4, 0)
#define PAIR SPIDER_AT(-2, 0.4, 0) MOTH_AT(2, 0.4, 0)
#define HOOK(more)                                                                                 \
  "{kind: mover, id: hook, at: [0, -1, 0], yaw: 90, shape: hook, size: [1.8, 1.3, 0.25], " more "},"
#define RISING_BAR                                                                                 \
  "{kind: mover, id: bar, at: [0, -0.5, 0], size: [0.3, 0.3, 6], path: [[0, 9, 0]], period: 12},"

static Vec3 place_of(const TestSim *test, const char *id) {
  return test_sim_read(test, id, "at").place;
}

// Returns the fastest that anyone went.
static double run_watching_speed(TestSim *test, int ticks) {
  double fastest = 0;
  for (int tick = 0; tick < ticks; tick++) {
    test_sim_run(test, 1);
    fastest = real_max(
        fastest, real_max(vec_length(test->spider->velocity), vec_length(test->moth->velocity)));
    assert_at_most(path_length(&test->rope->path), 1.01 * test->rope->state.limit);
  }
  return fastest;
}

TEST(a_mover_starts_at_its_root_and_goes_there_and_back_along_the_world_s_axes) {
  TestSim test = test_sim_begin(LEVEL(
      PAIR, FLOOR
      "{kind: mover, id: lift, at: [0, 1, 9], yaw: 90, path: [[0, 3, 0], [4, 3, 0]], period: 8}"));
  assert_true(vec_equal(place_of(&test, "lift"), (Vec3){0, 1, 9}));
  test_sim_run(&test, 120);
  assert_at_most(vec_distance(place_of(&test, "lift"), (Vec3){0.5, 4, 9}), 1e-9);
  test_sim_run(&test, 120);
  assert_at_most(vec_distance(place_of(&test, "lift"), (Vec3){4, 4, 9}), 1e-9);
  test_sim_run(&test, 240);
  assert_true(vec_equal(place_of(&test, "lift"), (Vec3){0, 1, 9}));
  test_sim_end(&test);
}

TEST(riders_stay_where_they_stand_on_a_mover_that_travels_and_turns) {
  TestSim test =
      test_sim_begin(LEVEL(SPIDER_AT(-1, 0.6, 0) MOTH_AT(1, 0.6, 0),
                           "{kind: mover, id: lift, at: [0, 0, 0], path: [[9, 9, 0]], spin: 45}"));
  test_sim_run(&test, 240);
  assert_at_most(vec_distance(test.spider->position, (Vec3){10, 9.6, 0}), 0.25);
  assert_true(test.spider->grounded && test.moth->grounded);
  test_sim_end(&test);
}

TEST(a_rising_bar_lifts_two_of_a_weight_at_its_own_speed) {
  TestSim test = test_sim_begin(LEVEL(TWO_SPIDERS, FLOOR RISING_BAR));
  assert_at_most(run_watching_speed(&test, 160), 9); // As they are drawn together.
  assert_at_most(run_watching_speed(&test, 200), 1.9);
  assert_near(test.spider->position.y, 5.8, 0.6);
  assert_near(test.moth->position.y, 5.8, 0.6);
  assert_int_equal(test.events[EVENT_SLIP], 0);
  test_sim_end(&test);
}

TEST(a_hook_lifts_a_heavy_and_a_light_one_and_sets_them_down) {
  TestSim test = test_sim_begin(LEVEL(PAIR, FLOOR HOOK("path: [[0, 11, 0]], period: 12")));
  assert_at_most(run_watching_speed(&test, 360), 11);
  assert_at_least(test.spider->position.y, 3);
  assert_at_least(test.moth->position.y, 3);
  run_watching_speed(&test, 360);
  assert_true(test.spider->grounded && test.moth->grounded);
  test_sim_end(&test);
}

TEST(a_turning_hook_whirls_the_team) {
  TestSim test = test_sim_begin(LEVEL(SPIDER_AT(2, 7, -1.1) SPIDER_AT(3.6, 7, -1.1),
                                      "{kind: mover, at: [0, 6, 0], yaw: 90, offset: [0, 0, 3], "
                                      "shape: hook, size: [1.8, 1.3, 0.25], spin: 90}"));
  test_sim_run(&test, 900);
  assert_at_least(test.spider->position.y, 0);
  assert_at_least(vec_length(vec_flat(test.spider->position)), 2.5);
  assert_at_least(vec_length(vec_flat(test.spider->velocity)), 3);
  test_sim_end(&test);
}

TEST(a_rope_slips_rather_than_stretch_between_two_who_cannot_move) {
  TestSim test = test_sim_begin(LEVEL(
      TWO_SPIDERS, FLOOR RISING_BAR "{kind: web, at: [-2, 0.4, 0]}, {kind: web, at: [2, 0.4, 0]}"));
  assert_true(run_watching_speed(&test, 300) == 0);
  assert_int_equal(test.events[EVENT_SLIP], 1);
  assert_int_equal(path_wraps(&test.rope->path), 0);
  test_sim_end(&test);
}

TEST(a_rope_slips_rather_than_be_pinched_against_the_floor) {
  TestSim test = test_sim_begin(LEVEL(
      TWO_SPIDERS, FLOOR "{kind: mover, at: [0, 2, 0], size: [1, 1, 6], path: [[0, -4, 0]]}"));
  assert_at_most(run_watching_speed(&test, 240), 0.5);
  assert_int_equal(test.events[EVENT_SLIP], 1);
  test_sim_end(&test);
}

TEST(a_mover_that_comes_down_on_a_character_does_not_shoot_it_out) {
  TestSim test = test_sim_begin(
      LEVEL(PAIR, FLOOR "{kind: mover, at: [-2, 2, 0], size: [3, 0.4, 3], rotate: [15, 0, 0], "
                        "path: [[0, -4, 0]], period: 2}"));
  double fastest = run_watching_speed(&test, 60);
  assert_at_least(fabs(test.spider->position.z), 0.3); // It is squeezed out...
  assert_at_most(fastest, 5);                          // ...no faster than the mover goes.
  test_sim_end(&test);
}

TEST(a_rope_slips_rather_than_fling_anyone) {
  TestSim test = test_sim_begin(LEVEL(
      PAIR, FLOOR
      "{kind: mover, at: [0, 0.4, -12], size: [0.5, 3, 0.5], path: [[0, 0, 30]], period: 4.8}"));
  assert_at_most(run_watching_speed(&test, 140), 16);
  assert_at_least(test.events[EVENT_SLIP], 1);
  test_sim_end(&test);
}

TEST(a_mover_pushes_nobody_into_a_wall) {
  TestSim test = test_sim_begin(
      LEVEL(PAIR, FLOOR "{kind: box, at: [0, 2, 3], size: [20, 4, 0.1]}, {kind: mover, at: [0, 1, "
                        "-3], size: [9, 2, 1], path: [[0, 0, 9]], period: 4}"));
  for (int tick = 0; tick < 480; tick++) {
    assert_at_most(run_watching_speed(&test, 1), 8);
    assert_at_most(test.spider->position.z, 2.6);
  }
  test_sim_end(&test);
}

static void send(TestSim *test, const char *signal) {
  sim_signal(test->sim, signal);
  for (int tick = 0; tick < 30; tick++) {
    Vec3 before = place_of(test, "lift");
    test_sim_run(test, 1);
    assert_at_most(vec_distance(before, place_of(test, "lift")), 0.05);
  }
}

static double rise_of(TestSim *test) {
  double before = place_of(test, "lift").y;
  test_sim_run(test, 10);
  return (place_of(test, "lift").y - before) * 6;
}

TEST(signals_and_the_slow_assist_change_a_mover_s_pace_with_no_jump) {
  TestSim test =
      test_sim_begin(LEVEL(PAIR, FLOOR "{kind: mover, id: lift, at: [0, 1, 9], path: [[0, 34, 0]], "
                                       "period: 40, switch: halt, reverse: back}"));
  test_sim_run(&test, 600);
  assert_near(rise_of(&test), 2, 1e-6);
  send(&test, "halt");
  assert_near(rise_of(&test), 0, 0);
  send(&test, "back");
  send(&test, "halt");
  assert_near(rise_of(&test), -2, 1e-6);
  sim_apply(test.sim, (SimChange){CHANGE_ASSISTS, ASSIST_SLOW_TRAPS});
  send(&test, "");
  assert_near(rise_of(&test), -1, 1e-6);
  test_sim_end(&test);
}

TEST(a_mover_that_returns_goes_out_while_its_signal_is_on_and_home_when_it_is_off) {
  TestSim test = test_sim_begin(
      LEVEL(PAIR, FLOOR "{kind: plate, at: [-2, 0.1, 0], signal: go}, {kind: mover, id: lift, at: "
                        "[0, 1, 9], path: [[0, 2, 0]], period: 3, travel: returns, while: go}"));
  test_sim_run(&test, 300);
  assert_near(place_of(&test, "lift").y, 3, 0);
  test_sim_place(&test, (Vec3){4, 0.4, 0}, (Vec3){2, 0.4, 0});
  send(&test, "");
  test_sim_run(&test, 90);
  assert_near(place_of(&test, "lift").y, 1, 0);
  test_sim_end(&test);
}

TEST(a_mover_with_no_path_or_too_much_speed_is_refused_by_name) {
  assert_holds(level_error_of(LEVEL(PAIR, "{kind: mover, id: lift, at: [0, 1, 9], path: []}")).text,
               "the mover 'lift' has an empty path");
  assert_holds(
      level_error_of(LEVEL(PAIR, "{kind: mover, id: lift, at: [0, 1, 9], path: [[0, 0, 0]]}")).text,
      "the mover 'lift' has an empty path");
  assert_holds(
      level_error_of(LEVEL(PAIR, "{kind: mover, id: lift, at: [0, 1, 9], path: [[0, 90, 0]]}"))
          .text,
      "period: the mover 'lift' is too fast: its fastest point would go 26.5 units a second, and "
      "the limit is 15");
  assert_holds(
      level_error_of(
          LEVEL(PAIR, "{kind: mover, id: arm, at: [0, 1, 9], spin: 90, offset: [9, 0, 0]}"))
          .text,
      "spin: the mover 'arm' is too fast");
}

TEST(random_play_among_movers_breaks_no_rule) {
  MoverReport report = {0};
  for (uint64_t seed = 0; seed < 16; seed++)
    movers_judge_episode(&report, seed, 2000);
  mover_report_print(&report);
  assert_int_equal(mover_report_faults(&report), 0);
  assert_at_least(report.hanging, 1000);
  assert_at_least(report.slips, 10);
}

TEST(rare_tangles_among_movers_break_no_rule) {
  MoverReport report = {0};
  movers_judge_episode(&report, 375, 2000);  // A mover drags a jammed rope round a post.
  movers_judge_episode(&report, 444, 600);   // A rope runs off a drum's rim.
  movers_judge_episode(&report, 635, 300);   // A mover wedges a character against the floor.
  movers_judge_episode(&report, 2537, 1600); // A mover leaves a tangle that no slide shortens.
  assert_int_equal(mover_report_faults(&report), 0);
}

TEST(the_oracle_notices_a_rod_that_goes_through_a_rope) {
  Path rope;
  path_reset(&rope, (Vec3){-2, 0, 0}, (Vec3){2, 0, 0});
  Shape below = shape_box(transform_at((Vec3){0, -0.1, 0}), (Vec3){0.05, 0.05, 4});
  Shape above = shape_box(transform_at((Vec3){0, 0.1, 0}), (Vec3){0.05, 0.05, 4});
  assert_true(rod_has_tunnelled(&below, &above, &rope, &rope));
  assert_false(rod_has_tunnelled(&below, &below, &rope, &rope));
}

static Input swing(int64_t tick) {
  return input_make((Vec3){tick / 50 % 2 ? 1 : -1, 0, tick / 70 % 2 ? 0.5 : -0.5}, VEC_ZERO, 0);
}

static Input swing_apart(int64_t tick) {
  return swing(tick * 4 / 3 + 20);
}

TEST(hanging_from_a_moving_hook_is_predicted_on_a_bad_network) {
  const char *const levels[] = {
      LEVEL(PAIR, FLOOR HOOK("path: [[0, 12, 0], [20, 14, 0], [20, 14, 30]], period: 50")),
      LEVEL(TWO_SPIDERS, FLOOR HOOK("path: [[0, 12, 0], [20, 14, 0], [20, 14, 30]], period: 50"))};
  for (int i = 0; i < COUNT_OF(levels); i++) {
    TestServer *server = test_server_begin_with_text(levels[i]);
    test_server_join_two(server, BAD_LINK, false);
    const Team *team = &test_server_sim(server)->team;
    for (int waited = 0; waited < 60 && team->characters[0].position.y < 4; waited++)
      test_server_run(server, 1);

    // Both players swing about, and neither can know what the other will do.
    for (int seat = 0; seat < 2; seat++) {
      server->clients[seat].corrections = (Histogram){0};
      server->clients[seat].script = seat ? swing_apart : swing;
    }
    test_server_run(server, 25);
    for (int seat = 0; seat < 2; seat++) {
      const Histogram *corrections = &server->clients[seat].corrections;
      printf("own correction on a hook: p95 %.4f, p99 %.4f\n",
             histogram_percentile(corrections, 95), histogram_percentile(corrections, 99));
      assert_at_least(team->characters[seat].position.y, 4);
      assert_at_least(corrections->count, 500);
      assert_at_most(histogram_percentile(corrections, 95), 0.15);
    }
    test_server_end(server);
  }
}

TEST(only_so_many_movers_count_at_once) {
  Writer yaml = {0};
  writer_add(&yaml, "seats: [" PAIR "]\nentities:\n");
  for (int i = 0; i < 40; i++)
    writer_add(&yaml, "- {kind: mover, at: [-2, -0.3, %g], path: [[0, -1, 0]]}\n", i * 0.01);
  TestSim test = test_sim_begin(yaml.text);
  const Surroundings *surroundings = &test.sim->world.surroundings;

  static MovingSolids near_rope;
  moving_solids_gather(&near_rope, surroundings, bounds_around(VEC_ZERO, 9), 1);
  assert_int_equal(near_rope.count, 32);
  static Motor motor;
  motor_begin(&motor, test.spider, surroundings, 1);
  assert_int_equal(motor.part_count, 24);
  test_sim_run(&test, 60);
  assert_at_least(test.spider->position.y, -1.5);
  test_sim_end(&test);
  free(yaml.text);
}
