// Bots play a level, or one section of it, through a real host, and what they did is measured.
#pragma once

#include "tests/support/test_server.h"

enum { TRIAL_SECTIONS_MAX = 32, TRIAL_PLACES_MAX = 1024 };

typedef struct TrialPlan {
  const char *level;
  int section;            // To start at: 0 is the level's start, and 1 its first checkpoint.
  bool one_section;       // It ends at the next checkpoint.
  int players;            // 0 is as few as the level allows.
  int species[SEATS_MAX]; // For a seat that takes any, one more than a species; or 0.
  Impairment link;
  Clumsiness clumsiness;
  uint64_t seed;
} TrialPlan;

typedef struct SectionReport {
  char from[NAME_SIZE];
  double seconds;
  int restores;
  bool needs_wrap; // A wrapped rope worked a capstan or a topple, or the team hung from a mover.
  double wrap_seconds;  // With a tight rope round something.
  double still_seconds; // The longest in which nobody was moved, pulled or pressed a button afresh.
  double acting_seconds[SEATS_MAX]; // Moving by its own input, or holding a rope that pulls.
} SectionReport;

typedef struct TrialReport {
  bool won;
  double seconds;
  int restores, crumbs, crumbs_in_level;
  int section_count, sections_in_level;
  SectionReport sections[TRIAL_SECTIONS_MAX];
  Vec3 places[TRIAL_PLACES_MAX]; // Where the first seat stood, twice a second.
  int place_count;
} TrialReport;

TrialReport level_trial(TrialPlan plan);
