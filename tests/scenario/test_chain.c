// Chains of three and four: hanging, and a launch.
#include <stdio.h>

#include "common/motion/species.h"
#include "tests/support/test.h"
#include "tests/support/test_sim.h"

#define ANY_AT(x, y, z) "{at: [" #x ", " #y ", " #z "]},"

static void choose_species(Team *team, int mix) {
  for (int seat = team->count - 1; seat >= 0; seat--, mix /= SPECIES_COUNT)
    team->characters[seat].species = mix % SPECIES_COUNT;
}

TEST(any_three_hang_from_one_who_braces_with_no_stretch_and_no_jitter) {
  double worst_stretch = 0;
  double worst_jitter = 0;
  for (int mix = 0; mix < SPECIES_COUNT * SPECIES_COUNT * SPECIES_COUNT * SPECIES_COUNT; mix++) {
    TestSim test = test_sim_begin(LEVEL(ANY_AT(-0.1, 0.4, 0) ANY_AT(0.4, -5, 0)
                                            ANY_AT(0.4, -10.5, 0) ANY_AT(0.4, -16, 0),
                                        "{kind: box, at: [-2.1, -0.25, 0], size: [4, 0.5, 4]}"));
    Team *team = &test.sim->team;
    choose_species(team, mix);
    test_sim_run(&test, 1);
    test_sim_hold(&test, 0, 0, 0, BUTTON_BRACE);
    double last_rise[3] = {0};
    for (int tick = 0; tick < 420; tick++) {
      Team before = *team;
      test_sim_run(&test, 1);
      for (int i = 0; i < 3; i++) {
        worst_stretch = real_max(worst_stretch, path_length(&team->ropes[i].path) / 6 - 1);
        // A swing that is dying away is smooth, so jitter is how much one step differs from the
        // last.
        double rise = team->characters[i + 1].position.y - before.characters[i + 1].position.y;
        if (tick > 120)
          worst_jitter = real_max(worst_jitter, fabs(rise - last_rise[i]));
        last_rise[i] = rise;
      }
    }
    assert_true(team->characters[0].braced);
    assert_near(team->characters[0].position.x, -0.1, 0.001);
    assert_at_least(path_wraps(&team->ropes[0].path), 1); // It hangs over the edge.
    assert_at_most(team->characters[3].position.y, -17);
    test_sim_end(&test);
  }
  printf("stretch %.3f%%, jitter %.5f units a tick\n", 100 * worst_stretch, worst_jitter);
  assert_at_most(worst_stretch, 0.01);
  assert_at_most(worst_jitter, 0.002);
}

// Seat 0 sticks in a web high up, and everyone else runs away.
static TestSim begin_catapult(void) {
  TestSim test = test_sim_begin(LEVEL(MOTH_AT(0, 5, 0) SPIDER_AT(0, 0.4, -2) SLIME_AT(0.5, 0.4, -4)
                                          PILLBUG_AT(0, 0.4, -6),
                                      FLOOR "{kind: web, at: [0, 5, 0]}"));
  for (int seat = 1; seat < 4; seat++)
    test_sim_hold(&test, seat, 0, seat == 1 ? -1 : -0.35, 0);
  return test;
}

TEST(a_launch_runs_down_the_chain_in_order_and_once) {
  TestSim test = begin_catapult();
  const Character *team = test.sim->team.characters;
  assert_true(test_sim_run_until(&test, EVENT_LAUNCH, 400));
  int left_at[SEATS_MAX] = {0};
  int launches[SEATS_MAX] = {0};
  double highest[SEATS_MAX] = {0};
  for (int tick = 0; tick < 120; tick++) {
    for (int seat = 1; seat < 4; seat++) {
      test_sim_hold(&test, seat, 0, 0, 0);
      highest[seat] = real_max(highest[seat], team[seat].position.y);
      assert_at_most(vec_length(team[seat].velocity), 32);
      if (team[seat].flight_ticks == 1) {
        left_at[seat] = tick;
        launches[seat]++;
      }
    }
    test_sim_run(&test, 1);
  }
  for (int seat = 1; seat < 4; seat++) {
    printf("seat %d left at tick %d and rose to %.1f\n", seat, left_at[seat], highest[seat]);
    assert_int_equal(launches[seat], 1);
    assert_between(left_at[seat], left_at[seat - 1], 45);
    assert_at_least(highest[seat], 5);
  }
  assert_true(team[0].webbed);
  assert_int_equal(test.events[EVENT_LAUNCH], 1);
  test_sim_end(&test);
}

TEST(one_who_braces_stops_a_launch_from_going_farther) {
  TestSim test = begin_catapult();
  const Character *team = test.sim->team.characters;
  assert_true(test_sim_run_until(&test, EVENT_LAUNCH, 400));
  test_sim_hold(&test, 2, 0, 0, BUTTON_BRACE);
  test_sim_hold(&test, 3, 0, 0, 0);
  for (int tick = 0; tick < 90; tick++) {
    test_sim_run(&test, 1);
    assert_true(team[2].braced && team[3].flight_ticks == 0);
  }
  test_sim_end(&test);
}
