// Has bots try a level that is being made, and prints how each section went.
// Usage: try_level LEVEL [clean|crumbs|hard] [section=N] [players=N] [species=0..3,...] [seed=N]
//   clean and crumbs play it through, without and with the detours. hard plays each section on a
//   bad link, and then with bad timing, under several seeds. BOT_LOG=1 prints each step and event.
#include <stdlib.h>
#include <string.h>

#include "common/content/level_files.h"
#include "tests/support/level_trial.h"
#include "tests/support/unsolid.h"

enum { SEEDS = 4 };

static void print_report(const TrialReport *report) {
  puts("section          seconds restores wrapped   still  acting, by seat");
  for (const SectionReport *each = report->sections;
       each < report->sections + report->section_count; each++)
    printf("%-16s %7.1f %8d %7.1f %7.1f  %.1f %.1f\n", each->from, each->seconds, each->restores,
           each->wrap_seconds, each->still_seconds, each->acting_seconds[0],
           each->acting_seconds[1]);
  printf("%s in %.1f s, with %d restores and %d of %d crumbs\n", report->won ? "won" : "LOST",
         report->seconds, report->restores, report->crumbs, report->crumbs_in_level);
}

static bool try_hard(TrialPlan plan) {
  bool wins = true;
  bool only_one = plan.one_section;
  plan.one_section = true;
  for (int count = plan.section + 1; plan.section < count; plan.section++) {
    for (int run = 0; run < 2 * SEEDS; run++) {
      TrialPlan hard = plan;
      hard.seed += (uint64_t)run;
      hard.link = run < SEEDS ? BAD_LINK : CLEAN_LINK;
      hard.clumsiness.timing_ms = run < SEEDS ? 0 : 150;
      TrialReport report = level_trial(hard);
      count = only_one ? count : report.sections_in_level;
      wins &= report.won;
      if (run == 0)
        printf("%2d %-16s restores on a bad link:", plan.section, report.sections[0].from);
      printf(report.won ? "%s %d" : "%s LOST", run == SEEDS ? "; with bad timing:" : "",
             report.restores);
    }
    puts("");
  }
  return wins;
}

int main(int argc, char **argv) {
  if (argc < 3)
    return 2;
  TrialPlan plan = {.level = argv[1], .clumsiness.takes_detours = strcmp(argv[2], "crumbs") == 0};
  for (int i = 3; i < argc; i++) {
    char *value = strchr(argv[i], '=');
    if (!value)
      return 2;
    plan.one_section |= strstr(argv[i], "section=") != NULL;
    plan.section = strstr(argv[i], "section=") ? (int)strtol(value + 1, NULL, 10) : plan.section;
    plan.players = strstr(argv[i], "players=") ? (int)strtol(value + 1, NULL, 10) : plan.players;
    plan.seed = strstr(argv[i], "seed=") ? strtoul(value + 1, NULL, 10) : plan.seed;
    for (int seat = 0; seat < SEATS_MAX && *value && strstr(argv[i], "species="); seat++)
      plan.species[seat] = 1 + (int)strtol(value + 1, &value, 10);
  }
  if (strcmp(argv[2], "hard") == 0)
    return !try_hard(plan);
  TrialReport report = level_trial(plan);
  print_report(&report);
  Error error;
  Level *level = level_load(plan.level, &error);
  unsolid_count(level, report.places, report.place_count);
  level_destroy(level);
  return !report.won;
}
