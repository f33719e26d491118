// The slime's spring nodes.
#include <stdio.h>

#include "client/view/jiggle.h"
#include "tests/support/test.h"

enum { TOP = 2, BOTTOM = 3, SAMPLES = 12, SAMPLES_PER_SECOND = 6 };

static JiggleForces on_floor(double landing_speed) {
  return (JiggleForces){.velocity_change = {landing_speed / 4, landing_speed, 0},
                        .room = {1, 1, 1, 0, 1, 1}};
}

static double widest_gap(const Jiggle *a, const Jiggle *b) {
  double widest = 0;
  for (int node = 0; node < JELLY_NODES; node++)
    widest = real_max(widest, vec_distance(a->shifts[node], b->shifts[node]));
  return widest;
}

static void land(int frames_per_second, Jiggle samples[SAMPLES]) {
  Jiggle jiggle = {0};
  for (int sample = 0; sample < SAMPLES; sample++) {
    for (int frame = 0; frame < frames_per_second / SAMPLES_PER_SECOND; frame++) {
      JiggleForces forces = on_floor(sample + frame == 0 ? 10 : 0);
      jiggle_update(&jiggle, &forces, 1.0 / frames_per_second);
    }
    samples[sample] = jiggle;
  }
}

TEST(a_landing_squashes_it_and_the_floor_stops_its_bottom) {
  Jiggle jiggle = {0};
  JiggleForces forces = on_floor(10);
  jiggle_update(&jiggle, &forces, 0.08);
  assert_at_most(jiggle.shifts[TOP].y, -0.1);
  assert_at_least(jiggle.shifts[BOTTOM].y, 0);
  assert_at_least(jiggle.shifts[0].x - jiggle.shifts[1].x, 0.01);
}

TEST(the_jiggle_dies_away_and_is_the_same_at_any_frame_rate) {
  const int rates[] = {12, 30, 144, 240, 1002};
  Jiggle reference[SAMPLES];
  land(60, reference);
  assert_at_least(widest_gap(&reference[0], &(Jiggle){0}), 0.03);
  printf("%.5f is left after 2 s\n", widest_gap(&reference[SAMPLES - 1], &(Jiggle){0}));
  assert_at_most(widest_gap(&reference[SAMPLES - 1], &(Jiggle){0}), 0.001);
  for (int i = 0; i < COUNT_OF(rates); i++) {
    Jiggle samples[SAMPLES];
    land(rates[i], samples);
    for (int sample = 0; sample < SAMPLES; sample++)
      assert_at_most(widest_gap(&samples[sample], &reference[sample]), 1e-9);
  }
}
