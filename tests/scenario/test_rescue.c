// Climbing back after a fall, and lowering a partner.
#include <stdio.h>

#include "common/base/rng.h"
#include "common/content/level_files.h"
#include "common/motion/climb.h"
#include "tests/support/ledges.h"
#include "tests/support/test.h"
#include "tests/support/test_sim.h"

// A thin, slick shelf that ends at z = 0, with nothing under it.
#define SHELF "{kind: box, at: [0, -0.25, -10], size: [20, 0.5, 20], slick: true},"
#define FAR_SIDE "{kind: box, at: [0, -10, 14], size: [20, 20, 20], slick: true},"

static TestSim on_shelf(int32_t holder, int32_t faller) {
  TestSim test = test_sim_begin(LEVEL(SPIDER_AT(0, 0.4, -2) SPIDER_AT(1.5, 0.4, -1), SHELF));
  test.sim->team.characters[0].species = holder;
  test.sim->team.characters[1].species = faller;
  test_sim_run(&test, 5);
  return test;
}

static void walk_off(TestSim *test, int seat) {
  test_sim_hold(test, seat, 0, 0.6, 0);
  for (int tick = 0; tick < 300 && test->sim->team.characters[seat].position.y > -0.5; tick++)
    test_sim_run(test, 1);
  test_sim_hold(test, seat, 0, 0, 0);
}

static void assert_stands_on_shelf(const Character *character) {
  assert_true(character->grounded);
  assert_near(character->position.y, CHARACTER_RADIUS, 0.02);
  assert_at_most(character->position.z, -0.2);
}

TEST(every_species_climbs_back_to_every_other) {
  for (int pair = 0; pair < SPECIES_COUNT * SPECIES_COUNT; pair++) {
    TestSim test = on_shelf(pair / SPECIES_COUNT, pair % SPECIES_COUNT);
    const Character *faller = &test.sim->team.characters[1];
    test_sim_hold(&test, 0, 0, 0, BUTTON_BRACE);
    walk_off(&test, 1);
    test_sim_run(&test, 120);
    assert_at_most(faller->position.y, -2);
    test_sim_hold(&test, 1, 0, 0, BUTTON_REEL);
    test_sim_run(&test, 200);
    assert_stands_on_shelf(faller);
    assert_near(test.rope->state.limit, 6, 0); // Holding on did not reel the partner in.
    test_sim_end(&test);
  }
}

TEST(a_whole_chain_climbs_back_in_either_order) {
  for (int first = 1; first <= 2; first++) {
    TestSim test = test_sim_begin(
        LEVEL(MOTH_AT(0, 0.4, -2) SPIDER_AT(1.5, 0.4, -1) PILLBUG_AT(3, 0.4, -1), SHELF));
    test_sim_hold(&test, 0, 0, 0, BUTTON_BRACE);
    walk_off(&test, 2);
    walk_off(&test, 1);
    test_sim_run(&test, 120);
    assert_at_most(test.sim->team.characters[2].position.y, -7);
    test_sim_hold(&test, first, 0, 0, BUTTON_REEL);
    test_sim_run(&test, 300);
    test_sim_hold(&test, 3 - first, 0, 0, BUTTON_REEL);
    test_sim_run(&test, 300);
    assert_stands_on_shelf(&test.sim->team.characters[1]);
    assert_stands_on_shelf(&test.sim->team.characters[2]);
    test_sim_end(&test);
  }
}

TEST(nobody_climbs_to_a_partner_who_only_stands) {
  TestSim test = on_shelf(SPECIES_spider, SPECIES_moth);
  walk_off(&test, 1);
  test_sim_hold(&test, 1, 0, 0, BUTTON_REEL);
  test_sim_run(&test, 120);
  assert_at_most(test.moth->position.y, -2);
  assert_int_equal(test.moth->climb.phase, CLIMB_NONE);
  test_sim_end(&test);
}

TEST(a_missed_jump_toward_a_braced_partner_ends_on_the_near_side) {
  TestSim test = test_sim_begin(LEVEL(MOTH_AT(0, 0.4, 4.6) SPIDER_AT(0, 0.4, -1), SHELF FAR_SIDE));
  const Character *faller = &test.sim->team.characters[1];
  test_sim_hold(&test, 0, 0, 0, BUTTON_BRACE);
  walk_off(&test, 1);
  test_sim_run(&test, 120);
  test_sim_hold(&test, 1, 0, 1, BUTTON_REEL);
  test_sim_run(&test, 300);
  assert_stands_on_shelf(faller);
  test_sim_end(&test);
}

// The moth is braced on a wall's top, or webbed high on its face. The spider tries for 30 s.
TEST(no_mixture_of_jumping_and_climbing_scales_a_wall) {
  for (uint64_t seed = 0; seed < 8; seed++) {
    TestSim test =
        test_sim_begin(LEVEL(SPIDER_AT(0, 0.4, -1.5) MOTH_AT(0, 0.4, -3), FLOOR
                             "{kind: box, at: [0, 2, 5], size: [40, 4, 10], webbable: true},"));
    bool webbed = seed % 2;
    test_sim_run(&test, 5);
    test_sim_shoot(&test, (Vec3){0, 3.8, 0});
    test_sim_place(&test, test.spider->position,
                   webbed ? (Vec3){0, 3.8, -0.45} : (Vec3){2, 4.4, 0.6});
    test_sim_run(&test, 5);
    if (webbed)
      test_sim_shoot(&test, (Vec3){0, 3.8, 0});
    test_sim_hold(&test, 1, 0, 0, BUTTON_BRACE);
    test_sim_run(&test, 5);
    assert_true(webbed ? test.moth->webbed : test.moth->braced);

    Rng rng = {seed};
    for (int change = 0; change < 120; change++) {
      static const unsigned holds[] = {0, BUTTON_JUMP, BUTTON_REEL, BUTTON_JUMP | BUTTON_REEL};
      // The moth's rope is the only thing to climb, so the spider does not pull a launch.
      test_sim_hold(&test, 0, rng_between(&rng, -0.3, 0.3), 1, holds[rng_below(&rng, 4)]);
      for (int tick = 0; tick < 15; tick++) {
        test_sim_run(&test, 1);
        assert_at_most(test.spider->position.y, 2.5);
      }
    }
    test_sim_end(&test);
  }
}

TEST(a_webbed_partner_gives_a_climb_back_only_while_the_ledge_is_in_reach) {
  for (int distance = 4; distance <= 8; distance += 4) {
    TestSim test = test_sim_begin(LEVEL(SPIDER_AT(0, 0.4, -0.5) MOTH_AT(1, 0.4, -0.5),
                                        SHELF "{kind: web, at: [1, 2, 4]},"
                                              "{kind: web, at: [1, 2, 8]},"));
    test_sim_run(&test, 5);
    test_sim_hold(&test, 0, 0, 1, 0);
    while (test.spider->grounded || test.spider->position.z < distance - 4)
      test_sim_run(&test, 1);
    test.moth->position = (Vec3){1, 2, distance};
    test.moth->webbed = true;
    rope_reset(test.rope, &test.level->tuning, test.spider->position, test.moth->position);
    test_sim_hold(&test, 0, 0, 0, 0);
    test_sim_run(&test, 120);
    test_sim_hold(&test, 0, 0, 0, BUTTON_REEL);
    test_sim_run(&test, 300);
    assert_true(test.moth->webbed);
    if (distance == 4)
      assert_stands_on_shelf(test.spider);
    else
      assert_at_most(test.spider->position.y, -1);
    test_sim_end(&test);
  }
}

TEST(a_fall_from_any_shipped_ledge_is_saved) {
  static const char *const names[] = {"workbench", "basement", "drain", "gauntlet"};
  for (int i = 0; i < COUNT_OF(names); i++) {
    Error error;
    Level *level = level_load(names[i], &error);
    RescueReport report = ledges_try(level, 0, 3000);
    printf("%s: %d of %d falls saved, the slowest in %.1f s\n", names[i], report.saved,
           report.falls, report.slowest_seconds);
    assert_at_least(report.falls, 150);
    assert_at_least(report.saved, report.falls * 0.995);
    level_destroy(level);
  }
}

TEST(every_species_lowers_a_partner_slowly_and_holds_it_at_any_length) {
  for (int32_t holder = 0; holder < SPECIES_COUNT; holder++) {
    TestSim test = on_shelf(holder, SPECIES_pillbug);
    const Character *lowered = &test.sim->team.characters[1];
    test_sim_hold(&test, 0, 0, 0, BUTTON_BRACE | BUTTON_JUMP);
    walk_off(&test, 1);
    double limit = test.rope->state.limit;
    test_sim_run(&test, 30);
    assert_at_most(test.rope->state.limit, limit + 0.76);
    assert_at_least(test.rope->state.limit, limit + 0.4);

    test_sim_hold(&test, 0, 0, 0, BUTTON_BRACE);
    limit = test.rope->state.limit;
    assert_at_most(limit, 5.5);
    test_sim_run(&test, 300);
    assert_near(test.rope->state.limit, limit, 0);
    assert_false(lowered->grounded);

    test_sim_hold(&test, 0, 0, 0, BUTTON_BRACE | BUTTON_JUMP);
    test_sim_run(&test, 300);
    assert_near(test.rope->state.limit, 6, 0);
    test_sim_end(&test);
  }
}
