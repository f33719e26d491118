// The long run of the random play in tests/scenario/test_movers.c.
// Arguments: the number of episodes, and the first seed.
#include <stdio.h>
#include <stdlib.h>

#include "tests/support/oracle_movers.h"

enum { EPISODE_TICKS = 2000 };

int main(int argc, char **argv) {
  long episodes = argc > 1 ? strtol(argv[1], NULL, 10) : 5000;
  long first = argc > 2 ? strtol(argv[2], NULL, 10) : 0;
  MoverReport report = {0};
  printf("Random play among sliding and spinning movers\n");
  for (long seed = first; seed < first + episodes; seed++)
    movers_judge_episode(&report, (uint64_t)seed, EPISODE_TICKS);
  mover_report_print(&report);
  return mover_report_faults(&report) > 0;
}
