// What a tick costs: among 30 rotated boxes, and replaying prediction on the workbench.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "client/bot/histogram.h"
#include "tests/support/clutter.h"

static double now_us(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static void print_times(const char *name, const Histogram *times, double total_us) {
  printf("%-34s mean %7.2f  p50 %7.2f  p99 %7.1f  max %7.1f µs\n", name,
         total_us / (double)times->count, histogram_percentile(times, 50),
         histogram_percentile(times, 99), times->max);
}

static void time_scene(Scene scene) {
  static Histogram times;
  times = (Histogram){0};
  double total_us = 0;
  for (uint64_t seed = 0; seed < 100; seed++) {
    Clutter clutter;
    clutter_begin(&clutter, scene, 2, seed);
    for (int tick = 0; tick < 2000; tick++) {
      clutter_thrash(&clutter);
      double start = now_us();
      sim_step(clutter.sim, clutter.inputs);
      double taken = now_us() - start;
      histogram_add(&times, taken);
      total_us += taken;
    }
    clutter_end(&clutter);
  }
  print_times(scene_names[scene], &times, total_us);
}

int main(void) {
  puts("One whole tick of two players");
  for (int scene = 0; scene < SCENE_COUNT; scene++)
    time_scene((Scene)scene);
  return 0;
}
