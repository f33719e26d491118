// Finds the most bots with which a trial passes: it doubles them until one fails, then halves the
// gap. It works upward, so the server is never sent much more than it has shown it can take.
#pragma once

#include "client/loadtest/trial.h"

enum { SEARCH_MAX_STEPS = 32 };

typedef struct SearchStep {
  int bots;
  bool passed, valid;
  double latency_p99_ms, snapshots_per_second, tick_p99_ms;
  Error why_failed;
} SearchStep;

typedef struct CapacitySearch {
  int ceiling;        // It tries no more than this many...
  int stride;         // ...and, below that, only multiples of this: whole rooms.
  int most_passed;    // 0 if none has.
  int fewest_failed;  // 0 if none has.
  bool bots_gave_out; // That failure was the bots' own, so the server may hold more.
  SearchStep steps[SEARCH_MAX_STEPS];
  int count;
} CapacitySearch;

// How many bots to try next; 0 once the answer is known to within 5%.
int search_next(const CapacitySearch *search);
void search_note(CapacitySearch *search, const SearchStep *step);

// Runs the trials, and tells of each on `out`. Returns that of the most that passed, or else the
// last; NULL if not even one could run.
Trial *search_run(CapacitySearch *search, const TrialConfig *config, FILE *out, Error *error);

// The answer, as a sentence.
void search_describe(const CapacitySearch *search, char *text, size_t size);
