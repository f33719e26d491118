#include "client/loadtest/search.h"

#include "common/base/text.h"
#include "common/os/clock.h"
#include "common/os/signals.h"

enum {
  FIRST_SHARE = 8,    // It starts with this fraction of the ceiling.
  PRECISION = 20,     // And stops when the gap is this fraction of the answer.
  PAUSE_US = 1000000, // Between trials, for the last one's bots to be gone.
};

static int whole_rooms(const CapacitySearch *search, int bots) {
  return bots < search->stride ? search->stride : bots - bots % search->stride;
}

int search_next(const CapacitySearch *search) {
  int passed = search->most_passed;
  int failed = search->fewest_failed;
  if (search->count == SEARCH_MAX_STEPS || passed == search->ceiling)
    return 0;
  if (!failed) {
    int bots = whole_rooms(search, passed ? 2 * passed : search->ceiling / FIRST_SHARE);
    return bots + bots / 4 < search->ceiling ? bots : search->ceiling;
  }
  int middle = whole_rooms(search, (passed + failed) / 2);
  return middle > passed && middle < failed && (failed - passed) * PRECISION > passed ? middle : 0;
}

void search_note(CapacitySearch *search, const SearchStep *step) {
  search->steps[search->count++] = *step;
  if (step->passed) {
    search->most_passed = step->bots;
  } else {
    search->fewest_failed = step->bots;
    search->bots_gave_out = !step->valid;
  }
}

static SearchStep step_of(const Trial *trial) {
  const Measurements *measured = trial_has_ramp(trial) ? &trial->after_ramp : &trial->whole;
  return (SearchStep){
      .bots = trial->counts.bots,
      .passed = trial->passed,
      .valid = trial->valid,
      .latency_p99_ms = histogram_percentile(&measured->latency_ms, 99),
      .snapshots_per_second = measurements_rate(measured, measured->snapshots),
      .tick_p99_ms = server_tick_percentile_ms(&measured->server, 99),
      .why_failed = trial->why_failed,
  };
}

Trial *search_run(CapacitySearch *search, const TrialConfig *config, FILE *out, Error *error) {
  Trial *best = NULL;
  TrialConfig next = *config;
  while ((next.swarm.bot_count = search_next(search)) > 0) {
    if (best)
      clock_sleep_until(clock_now_us() + PAUSE_US);
    Trial *trial = trial_run(&next, error);
    if (!trial && best)
      fprintf(out, "the search ends early: %s\n", error->text);
    if (!trial || program_should_stop()) { // A trial that was cut short proves nothing.
      trial_destroy(best ? trial : NULL);
      return best ? best : trial;
    }
    SearchStep step = step_of(trial);
    search_note(search, &step);
    fprintf(out, "%5d bots: %s\n", step.bots, step.passed ? "passed" : step.why_failed.text);
    fflush(out);
    bool is_best = step.passed || search->most_passed == 0;
    trial_destroy(is_best ? best : trial);
    best = is_best ? trial : best;
  }
  return best;
}

void search_describe(const CapacitySearch *search, char *text, size_t size) {
  int passed = search->most_passed;
  if (passed == 0)
    text_copy(text, size, "No trial passed.");
  else if (search->fewest_failed == 0)
    text_format(text, size, "The server holds at least %d players, the most that were tried.",
                passed);
  else if (search->bots_gave_out)
    text_format(text, size,
                "The server holds at least %d players; at %d the bots themselves fell behind.",
                passed, search->fewest_failed);
  else
    text_format(text, size, "The server holds %d players, and not %d.", passed,
                search->fewest_failed);
}
