// The long run of the random play in tests/scenario/test_steady_rope.c.
// Arguments: the number of episodes, and the first seed.
#include <stdio.h>
#include <stdlib.h>

#include "tests/support/clumsy_play.h"

enum { EPISODE_TICKS = 2000 };

int main(int argc, char **argv) {
  long episodes = argc > 1 ? strtol(argv[1], NULL, 10) : 5000;
  long first = argc > 2 ? strtol(argv[2], NULL, 10) : 0;
  MotionReport report = {0};
  printf("Clumsy play, two to four characters of all species\n");
  for (long seed = first; seed < first + episodes; seed++) {
    MotionReport before = report;
    motion_judge_episode(&report, (uint64_t)seed, EPISODE_TICKS, true);
    if (report.throws + report.stretches + report.shaking >
        before.throws + before.stretches + before.shaking)
      printf("  seed %ld: %ld throws, %ld stretched, %ld shaking\n", seed,
             report.throws - before.throws, report.stretches - before.stretches,
             report.shaking - before.shaking);
  }
  motion_report_print(&report);
  return report.throws + report.stretches > 0;
}
