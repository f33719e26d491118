// Movement that forgives: stairs and crevices.
#include <stdio.h>

#include "common/base/text.h"
#include "common/motion/species.h"
#include "tests/support/test.h"
#include "tests/support/test_sim.h"

static TestSim on_stairs(int32_t species, double rise, double run) {
  char text[2048] = "seats: [{character: spider, at: [0, 0.4, -2]}]\nentities: ["
                    "{kind: box, at: [0, -10, -5], size: [8, 20, 10]},";
  for (int step = 1; step <= 8; step++)
    text_format(text + strlen(text), sizeof text - strlen(text),
                "{kind: box, at: [0, %g, %g], size: [8, 20, %g]},", -10 - step * rise,
                (step - 0.5) * run + (step == 8 ? 20 : 0), run + (step == 8 ? 40 : 0));
  text_append(text, sizeof text, "]");
  TestSim test = test_sim_begin(text);
  test.spider->species = species;
  test_sim_hold(&test, 0, 0, 1, 0);
  return test;
}

static int missed_jumps(int32_t species, double rise, double run, double stair_reach) {
  int missed = 0;
  for (int tick = 20; tick < 80; tick++) {
    TestSim test = on_stairs(species, rise, run);
    test.level->tuning.stair_reach = stair_reach;
    test_sim_run(&test, tick);
    test_sim_hold(&test, 0, 0, 1, BUTTON_JUMP);
    bool jumped = false;
    for (int waited = 0; waited < 8; waited++) {
      test_sim_run(&test, 1);
      jumped |= test.spider->jumping;
    }
    missed += !jumped;
    test_sim_end(&test);
  }
  return missed;
}

TEST(every_jump_works_on_the_way_down_stairs) {
  Tuning usual;
  fields_reset(&tuning_table, &usual);
  assert_at_least(missed_jumps(SPECIES_spider, 0.5, 0.5, 0), 10);
  for (int32_t species = 0; species < SPECIES_COUNT; species++) {
    if (species_of(&(Character){.species = species})->flies)
      continue;
    assert_int_equal(missed_jumps(species, 0.5, 0.5, usual.stair_reach), 0);
    assert_int_equal(missed_jumps(species, 0.3, 0.6, usual.stair_reach), 0);
    assert_int_equal(missed_jumps(species, 0.8, 1, usual.stair_reach), 0);
  }
}

TEST(no_jump_works_long_after_a_high_ledge) {
  TestSim test = on_stairs(SPECIES_spider, 4, 8);
  while (test.spider->grounded || test.spider->position.z < 0)
    test_sim_run(&test, 1);
  test_sim_run(&test, 12);
  test_sim_hold(&test, 0, 0, 1, BUTTON_JUMP);
  test_sim_run(&test, 2);
  assert_at_most(test.spider->velocity.y, -4);
  test_sim_end(&test);
}

#define THREE_BOULDERS                                                                             \
  "{kind: sphere, at: [2.31, 2, 0], radius: 2}, {kind: sphere, at: [-1.155, 2, 2], radius: 2},"    \
  "{kind: sphere, at: [-1.155, 2, -2], radius: 2},"
#define LEANING(x, degrees)                                                                        \
  "{kind: box, at: [" #x ", 4, 0], size: [0.2, 8, 8], rotate: [0, 0, " #degrees "], slick: true},"

// How much higher than its resting place a jump takes it.
static double jump_height_from(const char *yaml, int32_t species, bool footing) {
  TestSim test = test_sim_begin(yaml);
  test.spider->species = species;
  test.level->tuning.crevice_footing = footing;
  test_sim_run(&test, 180);
  double rest = test.spider->position.y;
  assert_at_least(rest, 0.6);
  double highest = rest;
  test_sim_hold(&test, 0, 0, 0, BUTTON_JUMP);
  for (int tick = 0; tick < 30; tick++) {
    test_sim_run(&test, 1);
    highest = real_max(highest, test.spider->position.y);
  }
  test_sim_end(&test);
  return highest - rest;
}

TEST(whatever_holds_a_character_up_can_be_jumped_from) {
  static const char *const crevices[] = {
      LEVEL(SPIDER_AT(0, 5, 0), FLOOR THREE_BOULDERS),
      LEVEL(SPIDER_AT(0.1, 6, 0), FLOOR LEANING(1.3, -20) LEANING(-1.3, 20)),
      LEVEL(SPIDER_AT(0.6, 6, 0), FLOOR LEANING(1.3, -25) LEANING(-0.2, 0)),
      LEVEL(SPIDER_AT(0, 7, 0), FLOOR LEANING(0.5, -4) LEANING(-0.5, 4))};
  for (int i = 0; i < COUNT_OF(crevices); i++) {
    assert_at_most(jump_height_from(crevices[i], SPECIES_spider, false), 0.05);
    for (int32_t species = 0; species < SPECIES_COUNT; species++)
      assert_at_least(jump_height_from(crevices[i], species, true), 0.8);
  }
}
