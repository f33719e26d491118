// What every shipped level must hold to, as played by bots.
#include <stdlib.h>

#include "common/content/level_files.h"
#include "server/finder/finder.h"
#include "tests/support/level_trial.h"
#include "tests/support/test.h"
#include "tests/support/unsolid.h"

static const struct {
  const char *name;
  int crumbs;
  bool is_new; // Made for the rope's tools.
} LEVELS[] = {
    {"workbench", 3, false}, {"basement", 3, false}, {"drain", 3, false}, {"gauntlet", 0, false},
    {"kitchen", 3, true},    {"garden", 3, true},    {"attic", 3, true},  {"tower", 0, true},
};

static Level *load(const char *name) {
  Error error;
  Level *level = level_load(name, &error);
  if (!level)
    fail_msg("%s", error.text);
  return level;
}

TEST(clean_runs_win_gold_with_no_death_and_walk_through_nothing) {
  for (int i = 0; i < COUNT_OF(LEVELS); i++) {
    TrialReport report = level_trial((TrialPlan){.level = LEVELS[i].name});
    Level *level = load(LEVELS[i].name);
    printf("%s: %.1f s\n", level->key, report.seconds);
    assert_true(report.won && report.restores == 0);
    assert_true(report.seconds < level->info.gold && level->info.gold < level->info.silver &&
                level->info.silver < level->info.bronze);
    assert_int_equal(unsolid_count(level, report.places, report.place_count), 0);

    // A client of the first release can still play the levels that it came with.
    assert_int_equal(level->needs != 0, LEVELS[i].is_new);
    level_destroy(level);
  }
}

// Length must come from ideas, and both players must have something to do.
TEST(the_levels_last_a_quarter_of_an_hour_and_keep_both_players_busy) {
  double seconds = 0;
  int new_sections = 0, wrapped = 0, shared = 0;
  for (int i = 0; i < COUNT_OF(LEVELS); i++) {
    TrialReport report = level_trial((TrialPlan){.level = LEVELS[i].name});
    seconds += report.seconds;
    for (int at = 0; at < report.section_count && LEVELS[i].is_new; at++) {
      const SectionReport *section = &report.sections[at];
      assert_at_most(section->still_seconds, 10);
      new_sections++;
      wrapped += section->needs_wrap;
      shared +=
          real_min(section->acting_seconds[0], section->acting_seconds[1]) > section->seconds / 4;
    }
  }
  printf("%.0f s; of %d new sections, %d need a wrap, and in %d both act a quarter of the time\n",
         seconds, new_sections, wrapped, shared);
  assert_at_least(seconds, 15 * 60);
  assert_at_least(wrapped, 12);
  assert_at_least(shared, 2.0 / 3 * new_sections);
}

TEST(each_chapter_leads_to_the_next) {
  static const char *const story[] = {"workbench", "basement", "drain",
                                      "kitchen",   "garden",   "attic"};
  for (int i = 0; i + 1 < COUNT_OF(story); i++) {
    Level *level = load(story[i]);
    assert_string_equal(level->info.next, story[i + 1]);
    level_destroy(level);
  }
}

TEST(two_three_and_four_win_the_tower_in_each_mode) {
  static const char *const modes[] = {"tower", "tower_one_go", "tower_lava"};
  for (int mode = 0; mode < COUNT_OF(modes); mode++)
    for (int players = 2; players <= 4; players++)
      if (!level_trial((TrialPlan){.level = modes[mode], .players = players}).won)
        fail_msg("%d players lost %s", players, modes[mode]);
}

TEST(a_route_collects_every_crumb) {
  for (int i = 0; i < COUNT_OF(LEVELS); i++) {
    if (LEVELS[i].crumbs == 0)
      continue;
    TrialReport report =
        level_trial((TrialPlan){.level = LEVELS[i].name, .clumsiness.takes_detours = true});
    assert_true(report.won);
    assert_int_equal(report.crumbs_in_level, LEVELS[i].crumbs);
    assert_int_equal(report.crumbs, LEVELS[i].crumbs);
  }
}

static void win_each_section(TrialPlan plan) {
  plan.one_section = true;
  for (int count = 1; plan.section < count; plan.section++) {
    plan.seed = (uint64_t)plan.section;
    TrialReport report = level_trial(plan);
    if (!report.won)
      fail_msg("%s was lost from %s", plan.level, report.sections[0].from);
    count = report.sections_in_level;
  }
}

TEST(bots_win_from_every_checkpoint_on_a_bad_link) {
  for (int i = 0; i < COUNT_OF(LEVELS); i++)
    win_each_section((TrialPlan){.level = LEVELS[i].name, .link = BAD_LINK});
}

TEST(bots_win_from_every_checkpoint_with_their_timing_off) {
  for (int i = 0; i < COUNT_OF(LEVELS); i++)
    win_each_section((TrialPlan){.level = LEVELS[i].name, .clumsiness.timing_ms = 150});
}

// `make bench` searches for longer, and with every team.
TEST(a_short_search_finds_no_shortcut) {
  for (int i = 0; i < COUNT_OF(LEVELS); i++) {
    Level *level = load(LEVELS[i].name);
    PlainPlay *plain = plain_play_create(level);
    Lineup team = {0};
    finder_next_team(level, &team);
    for (int from = -1; from < level->entity_count; from++)
      if (from < 0 || kind_of(&level->entities[from])->is_start)
        assert_null(
            finder_search(
                &(FinderJob){level, plain, from < 0 ? NULL : &level->entities[from], team, 8000, 1})
                .to);
    plain_play_destroy(plain);
    level_destroy(level);
  }
}
