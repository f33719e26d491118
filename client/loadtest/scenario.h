// A load test's plan, from a file: how many bots play as time goes on, and on which levels.
// docs/load-testing.md describes the file.
#pragma once

#include "client/bot/pilot.h"
#include "common/os/folders.h"

enum {
  MOST_BOTS = 4000,
  SCENARIO_FORMAT = 1,
  SCENARIO_MAX_STAGES = 64,
  SCENARIO_MAX_LEVELS = ROUTE_BOOK_SIZE,
};

// Over its seconds, the number of bots goes evenly from the last stage's to this one's.
typedef struct Stage {
  int32_t bots;
  double seconds;
} Stage;

typedef struct MixedLevel {
  char level[PATH_SIZE]; // A name or a path.
  double share;          // Of the bots, against the other levels' shares.
  bool wander;

  char key[NAME_SIZE]; // What a server calls it.
  int seats;
} MixedLevel;

typedef struct Scenario {
  Stage stages[SCENARIO_MAX_STAGES];
  int stage_count;
  MixedLevel levels[SCENARIO_MAX_LEVELS]; // With none, the command line says which.
  int level_count;
  double churn; // In seconds; 0 for none.
  RouteBook routes;
} Scenario;

// It reads the levels and their routes too; `all_wander` does without the routes. Release the
// scenario whether or not this succeeds.
bool scenario_parse(Scenario *scenario, Source source, bool all_wander, Error *error);
void scenario_release(Scenario *scenario);

int scenario_most_bots(const Scenario *scenario);
double scenario_seconds(const Scenario *scenario);
int scenario_bots_at(const Scenario *scenario, double seconds);

// The index of a level for each bot. Bots come in whole rooms, and any first part of the list keeps
// close to the shares.
void scenario_deal_levels(const Scenario *scenario, int *levels, int bot_count);
