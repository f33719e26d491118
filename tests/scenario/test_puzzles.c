// The puzzles are puzzles: the short cuts that players will try do not work.
#include "common/base/rng.h"
#include "common/content/level_files.h"
#include "common/motion/species.h"
#include "tests/support/oracle.h"
#include "tests/support/test.h"
#include "tests/support/test_sim.h"

// A wall or a gap that lies across the way.
typedef struct Obstacle {
  const char *level;
  Vec3 edge;   // On the ground, where it begins.
  double way;  // +1 or -1 along z.
  double size; // Its height, or its width.
} Obstacle;

static const Obstacle WALLS[] = {{"workbench", {0, 0, 20}, 1, 7},
                                 {"basement", {0, 0, 20}, 1, 8},
                                 {"basement", {-34, 4.4, 100}, -1, 9.8}};
static const Obstacle GAPS[] = {
    {"workbench", {0, 7, 32}, 1, 9},       {"basement", {0, 8, 34}, 1, 9.5},
    {"basement", {-4, 4.5, 74}, 1, 14},    {"basement", {4, 11.1, 73}, 1, 15},
    {"basement", {-38, 4.4, 135}, -1, 14}, {"basement", {-34, 14.2, 86}, -1, 10.5},
};

static TestSim begin_at(const Obstacle *obstacle, double back) {
  Error error;
  TestSim test = test_sim_begin_with(level_load(obstacle->level, &error), 0);
  Vec3 start = vec_add(obstacle->edge, (Vec3){0, 0.4, -obstacle->way * back});
  test_sim_place(&test, start, vec_add(start, (Vec3){1, 0, 0}));
  return test;
}

static double beyond(const Obstacle *obstacle, const Character *character) {
  return (character->position.z - obstacle->edge.z) * obstacle->way;
}

static Vec3 toward(const Character *character, Vec3 target) {
  return vec_limit(vec_flat(vec_sub(target, character->position)), 1);
}

// Jumps, shoots webs up the wall and climbs into them, reels, pulls, and pumps a swing.
static Input spider_tries(const TestSim *test, const Obstacle *wall, int plan, Vec3 spot,
                          int tick) {
  const Character *spider = test->spider;
  Vec3 at_wall = toward(spider, spot);
  switch (plan) {
  case 0:
    return input_make(VEC_ZERO, vec_sub(spot, spider->position),
                      tick % 30 < 2 ? BUTTON_ABILITY : 0);
  case 1:
    return input_make(at_wall, (Vec3){0, 1, wall->way * 0.4},
                      tick % 24 < 20 ? BUTTON_JUMP : BUTTON_ABILITY);
  case 2:
    return input_make(VEC_ZERO, VEC_ZERO, BUTTON_REEL);
  case 3:
    return input_make((Vec3){0, 0, -wall->way}, VEC_ZERO, 0);
  case 4:
    return input_make((Vec3){spider->velocity.x > 0 ? 1 : -1, 0, 0}, VEC_ZERO,
                      tick % 40 < 20 ? BUTTON_JUMP : 0);
  default:
    return input_make(at_wall, VEC_ZERO, tick % 45 < 40 ? BUTTON_JUMP : 0);
  }
}

// Flies into the newest web or for the top, and there braces, reels or walks on.
static Input moth_tries(const TestSim *test, const Obstacle *wall, int plan, int tick) {
  const ShotWeb *web = &test->spider->spider.webs[0];
  for (int i = 1; i < SHOT_WEBS_MAX; i++)
    if (test->spider->spider.webs[i].tick > web->tick)
      web = &test->spider->spider.webs[i];
  Vec3 onward = {0, 0, wall->way};
  switch (plan) {
  case 0:
  case 1:
    return input_make(toward(test->moth, web->tick ? web->at : wall->edge), VEC_ZERO,
                      test->moth->webbed || test->moth->position.y < web->at.y ? BUTTON_JUMP : 0);
  case 2:
    return input_make(VEC_ZERO, VEC_ZERO, BUTTON_REEL);
  case 3:
    return input_make(onward, VEC_ZERO, 0);
  default:
    return input_make(onward, VEC_ZERO, tick % 200 ? BUTTON_JUMP : 0);
  }
}

TEST(no_wall_is_passed_by_flying_reeling_swinging_or_a_ladder_of_webs) {
  for (const Obstacle *wall = WALLS; wall < WALLS + COUNT_OF(WALLS); wall++) {
    TestSim test = begin_at(wall, 3);
    Rng rng = {1};
    int moth_webbed = 0;
    int stretched = 0;
    for (int attempt = 0; attempt < 900; attempt++) {
      int spider_plan = rng_below(&rng, 6);
      int moth_plan = rng_below(&rng, 6);
      Vec3 spot =
          vec_add(wall->edge, rng_inside(&rng, (Bounds){{-0.8, 4, 0}, {0.8, wall->size, 0}}));
      for (int tick = 0, ticks = 30 + rng_below(&rng, 240); tick < ticks; tick++) {
        test.inputs[0] = spider_tries(&test, wall, spider_plan, spot, tick);
        test.inputs[1] = moth_tries(&test, wall, moth_plan, tick);
        if (test.rope->state.stage == ROPE_STAGES)
          test.rope->state.pull_ticks = 0; // Everything but the launch itself.
        test_sim_run(&test, 1);
        assert_false(beyond(wall, test.spider) > 0 &&
                     test.spider->position.y > wall->edge.y + wall->size);
        moth_webbed += test.moth->webbed;
        stretched += test.rope->state.stage == ROPE_STAGES;
      }
      if (!vec_within(test.spider->position, wall->edge, 10))
        test_sim_place(&test, vec_add(wall->edge, (Vec3){0, 0.4, -3 * wall->way}),
                       vec_add(wall->edge, (Vec3){1, 0.4, -3 * wall->way}));
    }
    assert_true(moth_webbed > 3000 && stretched > 300 && test.events[EVENT_LAUNCH] == 0);
    test_sim_end(&test);
  }
}

static bool a_launch_clears_the_washer(double web_height) {
  const Obstacle *wall = &WALLS[2];
  TestSim test = begin_at(wall, 1);
  Vec3 web = vec_add(wall->edge, (Vec3){0, web_height, 0.1});
  test_sim_shoot(&test, web);
  while (!test.moth->webbed) {
    test.inputs[1] = input_make(toward(test.moth, web), VEC_ZERO, BUTTON_JUMP);
    test_sim_run(&test, 1);
  }
  test_sim_hold(&test, 0, 0, 1, 0);
  assert_true(test_sim_run_until(&test, EVENT_LAUNCH, 400));
  test_sim_hold(&test, 0, 0, -1, 0);
  test_sim_run(&test, 150);
  bool cleared = test.spider->position.y > wall->edge.y + wall->size;
  test_sim_end(&test);
  return cleared;
}

TEST(the_taller_wall_needs_a_web_above_its_line) {
  assert_false(a_launch_clears_the_washer(5.6));
  assert_true(a_launch_clears_the_washer(6.55));
  assert_true(a_launch_clears_the_washer(7.2));
}

// The rope, or the moth itself, has caught on something overhead. That makes it a swing.
static bool hangs_from_a_beam(const TestSim *test, const Obstacle *gap) {
  Vec3 high_end = test->rope->path.knots[1].at;
  return high_end.y > gap->edge.y + 3 &&
         oracle_line_touches(test->level, high_end, vec_step(high_end, VEC_UP, 0.01), 0.45);
}

TEST(no_gap_is_crossed_by_a_jump_at_any_moment_even_with_the_moth_tugging) {
  for (const Obstacle *gap = GAPS; gap < GAPS + COUNT_OF(GAPS); gap++) {
    TestSim test = begin_at(gap, 3);
    const Vec3 start[2] = {test.spider->position, test.moth->position};
    double farthest = 0;
    for (int attempt = 0; attempt < 30 * 4; attempt++) {
      int jump_tick = 20 + attempt / 4;
      int moth_lead = attempt % 4 * 25; // It may take off first, to be above when the spider jumps.
      test_sim_place(&test, start[0], start[1]);
      for (int tick = -moth_lead; tick < 150 && test.spider->position.y > gap->edge.y - 8; tick++) {
        test_sim_hold(&test, 0, 0, tick >= 0 ? gap->way : 0, tick >= jump_tick ? BUTTON_JUMP : 0);
        test_sim_hold(&test, 1, 0, tick >= -30 ? gap->way : 0, BUTTON_JUMP);
        test.moth->web_grace_ticks = 2; // Using the web would be the swing.
        test_sim_run(&test, 1);
        if (hangs_from_a_beam(&test, gap))
          break;
        farthest = real_max(farthest, beyond(gap, test.spider));
        if (test.spider->grounded && beyond(gap, test.spider) > gap->size - 1)
          fail_msg("gap %d was jumped in attempt %d", (int)(gap - GAPS), attempt);
      }
    }
    assert_at_least(farthest, 5);
    test_sim_end(&test);
  }
}

TEST(the_window_does_not_break_without_the_ball_and_only_a_launch_in_the_ring_sends_that) {
  Error error;
  TestSim test = test_sim_begin_with(level_load("basement", &error), 0);
  for (int i = 0; i < 20; i++) { // Hurled straight at the glass.
    test_sim_place(&test, (Vec3){-58, 10 + i * 0.3, 141}, (Vec3){-58, 10 + i * 0.3, 142});
    character_kick(test.spider, (Vec3){-48, 0, 0}, 0);
    test_sim_run(&test, 20);
    assert_at_least(test.spider->position.x, -62.6);
  }
  test_sim_place(&test, (Vec3){-17, 4.8, 141},
                 (Vec3){-17, 4.8, 142}); // Walking through the ring, and into the ball.
  test_sim_hold(&test, 0, -1, 0, 0);
  test_sim_run(&test, 300);
  test_sim_place(&test, (Vec3){-28, 4.8, 144}, (Vec3){-26, 4.8, 144}); // A launch from outside it.
  test_sim_hold(&test, 1, 0, 0, BUTTON_BRACE);
  assert_true(test_sim_run_until(&test, EVENT_LAUNCH, 300));
  test_sim_hold(&test, 0, 0, 0, 0);
  test_sim_run(&test, 300);
  assert_true(test.events[EVENT_BREAK] == 0 &&
              test_sim_read(&test, "baseball", "home").number == 1);
  test_sim_end(&test);
}

TEST(the_hanger_does_not_leave_with_one_rider) {
  Error error;
  for (int rider = 0; rider < 2; rider++) {
    TestSim test = test_sim_begin_with(level_load("basement", &error), 0);
    test_sim_place(&test, (Vec3){-39, 32.6, 28}, (Vec3){-39, 32.6, 29});
    assert_true(test_sim_run_until(&test, EVENT_BREAK, 200));
    const Vec3 places[2] = {{-47, 32.6, 29}, {-42, 32.6, 29}};
    test_sim_place(&test, places[rider], places[1 - rider]);
    assert_false(test_sim_run_until(&test, EVENT_RIDE, 1200));
    test_sim_hold(&test, 1 - rider, -1, 0, 0);
    assert_true(test_sim_run_until(&test, EVENT_RIDE, 60));
    test_sim_end(&test);
  }
}
