#include "server/generator/blade_search.h"

#include <stdlib.h>

enum {
  FORWARD,
  BACK,
  TRIES_FOR_EACH_BLADE = 250,
  WANTED_WINDOW = RUN_MIN_WINDOW + 2,
  MISSING_WAY_COST = 30
};

static const int CYCLES[] = {120, 144, 180, 240, 240, 360, 360, 480, 720, 720};

// For each start tick, how many blades would hit the sprint, and how many would or might.
typedef struct HitCounts {
  int8_t hits[2][RUN_MAX_CYCLE], doubts[RUN_MAX_CYCLE];
} HitCounts;

typedef struct Window {
  int width, safe_width, safe_middle;
} Window;

// Adds one blade's hits to the counts if `by` is 1, and takes them away if it is -1.
static void count(const BladeSearch *search, HitCounts *tally, int blade, int by) {
  BladeChoice pick = search->picks[blade];
  int period = pick.swing->period;
  int forward = (pick.phase + blade * search->gap_ticks) % period;
  int back = (pick.phase + (search->spec->blades - 1 - blade) * search->gap_ticks) % period;
  for (int tick = 0; tick < search->cycle; tick++) {
    tally->hits[FORWARD][tick] =
        (int8_t)(tally->hits[FORWARD][tick] + by * (pick.swing->results[forward] == SPRINT_HIT));
    tally->doubts[tick] =
        (int8_t)(tally->doubts[tick] + by * (pick.swing->results[forward] != SPRINT_SAFE));
    tally->hits[BACK][tick] =
        (int8_t)(tally->hits[BACK][tick] + by * (pick.swing->results[back] == SPRINT_HIT));
    forward = forward + 1 < period ? forward + 1 : 0;
    back = back + 1 < period ? back + 1 : 0;
  }
}

static int safest_first(const void *left, const void *right) {
  const Window *a = left;
  const Window *b = right;
  return a->safe_width != b->safe_width
             ? b->safe_width - a->safe_width
             : (a->width != b->width ? b->width - a->width : a->safe_middle - b->safe_middle);
}

static int find_windows(const HitCounts *tally, int cycle, Window *windows) {
  int first = 0;
  while (first < cycle && !tally->hits[FORWARD][first])
    first++;
  int found = 0;
  int safe = 0;
  Window window = {0};
  for (int step = 1; step <= cycle; step++) {
    int tick = (first + step) % cycle;
    safe = tally->doubts[tick] ? 0 : safe + 1;
    if (safe > window.safe_width)
      window = (Window){window.width, safe, (tick - safe / 2 + cycle) % cycle};
    if (!tally->hits[FORWARD][tick]) {
      window.width++;
    } else if (window.width > 0) {
      windows[found++] = window;
      window = (Window){0};
    }
  }
  qsort(windows, (size_t)found, sizeof *windows, safest_first);
  return found;
}

// Whether the blades together repeat no sooner than the cycle does.
static bool fills_cycle(const BladeSearch *search) {
  int together = search->picks[0].swing->period;
  for (int blade = 1; blade < search->spec->blades; blade++)
    for (int step = together; together % search->picks[blade].swing->period != 0;)
      together += step;
  return together == search->cycle;
}

// How far these blades are from the wanted ways: 0 for an answer. `middle` is then a tick in the
// widest way.
static int cost_of(const BladeSearch *search, const HitCounts *tally, int *middle) {
  Window windows[RUN_MAX_CYCLE / 2];
  int found = find_windows(tally, search->cycle, windows);
  int ways = search->spec->ways;
  int cost = (found < ways ? MISSING_WAY_COST * (ways - found) : 0) + !fills_cycle(search);
  for (int i = 0; i < found; i++)
    cost += i >= ways ? 3 + windows[i].width / 2
                      : 2 * (int)real_max(WANTED_WINDOW - windows[i].safe_width, 0);
  int open_back = 0;
  for (int tick = 0; tick < search->cycle && search->spec->one_way; tick++)
    open_back += !tally->hits[BACK][tick];
  *middle = found ? windows[0].safe_middle : 0;
  return cost + (open_back + 1) / 2;
}

static BladeChoice random_pick(BladeSearch *search) {
  const Swing *swing;
  do
    swing = &search->swings[rng_below(&search->rng, search->swing_count)];
  while (search->cycle % swing->period != 0);
  return (BladeChoice){swing, rng_below(&search->rng, swing->period)};
}

// Hill climbing: it starts from random blades, changes one at a time, and keeps each change that is
// no worse.
static bool climb(BladeSearch *search) {
  int blades = search->spec->blades;
  HitCounts tally = {0};
  search->cycle = CYCLES[rng_below(&search->rng, COUNT_OF(CYCLES))];
  for (int blade = 0; blade < blades; blade++) {
    search->picks[blade] = random_pick(search);
    count(search, &tally, blade, 1);
  }

  // Climb.
  int middle;
  int cost = cost_of(search, &tally, &middle);
  for (int tries = TRIES_FOR_EACH_BLADE * blades; cost > 0 && tries > 0 && search->tries_left-- > 0;
       tries--) {
    int blade = rng_below(&search->rng, blades);
    BladeChoice old = search->picks[blade];
    HitCounts trial = tally;
    count(search, &trial, blade, -1);
    BladeChoice nudged = {old.swing,
                          (old.phase + old.swing->period - 6 + rng_below(&search->rng, 13)) %
                              old.swing->period};
    search->picks[blade] = rng_chance(&search->rng, 0.3) ? nudged : random_pick(search);
    count(search, &trial, blade, 1);
    int trial_cost = cost_of(search, &trial, &middle);
    if (trial_cost > cost) {
      search->picks[blade] = old;
      continue;
    }
    tally = trial;
    cost = trial_cost;
  }

  // Shift every phase, so that tick 0 is in the middle of a way.
  for (int blade = 0; blade < blades; blade++)
    search->picks[blade].phase =
        (search->picks[blade].phase + middle) % search->picks[blade].swing->period;
  return cost == 0;
}

bool blade_search(BladeSearch *search) {
  while (search->tries_left-- > 0)
    if (climb(search))
      return true;
  return false;
}
