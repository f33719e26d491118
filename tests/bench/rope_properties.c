// The long run of tests/scenario/test_clutter.c. Arguments: episodes of each scene, and seats.
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "tests/support/oracle.h"

enum { EPISODE_TICKS = 2000, SNAG_INTERVAL = 100 };

static const double VISIBLE_EXCESS = 0.05; // A snag that wastes less rope cannot be seen in play.

int main(int argc, char **argv) {
  long episodes = argc > 1 ? strtol(argv[1], NULL, 10) : 1000;
  int seats = argc > 2 ? (int)strtol(argv[2], NULL, 10) : 2;
  long faults = 0;
  long snags = 0;
  long samples = 0;
  double worst_excess = 0;
  printf("Random play in clutter, %d players\n", seats);
  for (int scene = 0; scene < SCENE_COUNT; scene++) {
    OracleReport verdict = {0};
    for (long seed = 0; seed < episodes; seed++) {
      long before = oracle_report_faults(&verdict) + verdict.snags;
      oracle_judge_episode(&verdict, (Scene)scene, seats, (uint64_t)seed, EPISODE_TICKS,
                           scene == SCENE_ROUND ? INT_MAX : SNAG_INTERVAL);
      if (oracle_report_faults(&verdict) + verdict.snags > before)
        printf("  a fault or a snag in %s, seed %ld\n", scene_names[scene], seed);
    }
    oracle_report_print(&verdict, scene_names[scene]);
    fflush(stdout);
    faults += oracle_report_faults(&verdict);
    snags += verdict.snags;
    worst_excess = real_max(worst_excess, verdict.worst_excess);
    samples += verdict.snag_samples;
  }
  printf("%ld faults; %.2f snags in 10,000 wrapped states, the worst by %.3f units\n\n", faults,
         1e4 * (double)snags / (double)samples, worst_excess);
  return faults > 0 || worst_excess > VISIBLE_EXCESS;
}
