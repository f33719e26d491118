#include "client/loadtest/trial.h"

#include <stdlib.h>
#include <string.h>

#include "client/loadtest/progress_line.h"
#include "client/loadtest/scraper.h"
#include "common/base/text.h"
#include "common/base/version.h"
#include "common/os/clock.h"
#include "common/os/signals.h"

// A reading is asked for this long before each second ends, so that it is there in time.
static const double SCRAPE_LEAD_SECONDS = 0.1;

// A room stands still once its players have left, and its spectators should see the finish.
static const double LINGER_SECONDS = 2;

typedef struct TrialRun {
  Trial *trial;
  Swarm *swarm;
  Scraper *scraper; // May be NULL.
  bool scraped;     // In this second.
  ProgressLine line;
  double unfinished_seconds; // The last time at which some bot had not finished.
} TrialRun;

static bool is_over(const TrialRun *run) {
  const TrialConfig *config = &run->trial->config;
  const Counts *counts = &run->swarm->counts;
  if (program_should_stop() || counts->dropped + counts->refused == counts->bots ||
      swarm_seconds(run->swarm) >= config->seconds)
    return true;
  bool has_lingered =
      config->run_server || swarm_seconds(run->swarm) >= run->unfinished_seconds + LINGER_SECONDS;
  return config->until_finish &&
         ((counts->finished == counts->bots && has_lingered) || counts_have_failure(counts));
}

// Moves the swarm's figures so far into the trial's.
static void close_stretch(TrialRun *run, int playing) {
  Trial *trial = run->trial;
  Measurements *measured = &run->swarm->measured;
  double seconds = swarm_seconds(run->swarm);
  measured->seconds = seconds - trial->whole.seconds;
  if (trial->whole.seconds >= trial->config.swarm.ramp_seconds)
    measurements_merge(&trial->after_ramp, measured);
  measurements_merge(&trial->whole, measured);
  timeline_add(&trial->timeline, measured, seconds, playing);
  memset(measured, 0, sizeof *measured);
}

static void end_second_if_due(TrialRun *run) {
  Swarm *swarm = run->swarm;
  double seconds_left = floor(run->trial->whole.seconds) + 1 - swarm_seconds(swarm);
  if (run->scraper && !run->scraped && seconds_left <= SCRAPE_LEAD_SECONDS) {
    scraper_ask(run->scraper);
    run->scraped = true;
  }
  if (seconds_left > 0 || is_over(run))
    return;
  if (run->scraper)
    scraper_collect(run->scraper, &swarm->measured.server, false);
  run->scraped = false;
  progress_line_show(&run->line, swarm);
  close_stretch(run, swarm->counts.playing);
}

static void play(TrialRun *run) {
  const TrialConfig *config = &run->trial->config;
  int64_t now_us = run->swarm->start_us;
  while (!is_over(run)) {
    if (config->run_server)
      config->run_server(config->server, now_us);
    int64_t next_us = swarm_update(run->swarm, now_us);
    if (run->swarm->counts.finished < run->swarm->counts.bots)
      run->unfinished_seconds = swarm_seconds(run->swarm);
    end_second_if_due(run);
    if (!config->run_server && next_us > now_us)
      clock_sleep_until(next_us);
    now_us = config->run_server ? next_us : clock_now_us();
  }
}

// The last reading is taken while the bots are still there, so that it counts them as players.
static void finish_run(TrialRun *run) {
  Swarm *swarm = run->swarm;
  if (run->scraper) {
    scraper_ask(run->scraper);
    scraper_collect(run->scraper, &swarm->measured.server, true);
    run->trial->metrics_failures = scraper_failures(run->scraper);
  }
  int playing = swarm->counts.playing;
  swarm_stop(swarm);
  close_stretch(run, playing);
  progress_line_clear(&run->line);
}

static bool explain_unfinished(const Trial *trial, const Swarm *swarm, Error *why) {
  const Counts *counts = &trial->counts;
  const Runner *first = swarm->runners;
  while (first->finished)
    first++;
  char place[256];
  runner_describe_place(first, place, sizeof place);
  return error_set(why, "%d of %d bots had not finished after %.0f s: %s%s",
                   counts->bots - counts->finished, counts->bots, trial->whole.seconds, place,
                   swarm->config.log ? "" : "; --verbose prints each step");
}

// Whether the trial passed. If not, `why` gives the first reason.
static bool judge(const Trial *trial, const Swarm *swarm, Error *why) {
  const Counts *counts = &trial->counts;
  if (counts_have_failure(counts))
    return error_set(why, "%s", swarm->first_error.text);
  if (counts->joined < counts->bots)
    return error_set(why, "only %d of %d bots had joined when the run ended", counts->joined,
                     counts->bots);
  if (trial->config.until_finish && counts->finished < counts->bots)
    return explain_unfinished(trial, swarm, why);

  bool is_timed = false;
  for (int i = 0; i < trial->checks.count; i++)
    is_timed |= trial->checks.at[i].is_timed;
  if (!trial->valid && (is_timed || trial->config.requires_valid))
    return error_set(why, "the run is not valid: the bots themselves fell behind; run fewer in "
                          "each process, or give them a core of their own");
  for (const Check *check = trial->checks.at; check < trial->checks.at + trial->checks.count;
       check++)
    if (!check->passed) {
      check_explain(check, why);
      return false;
    }
  return !is_timed || counts->reconnects == 0 ||
         error_set(why, "bots lost their connections %d times", counts->reconnects);
}

static void describe_run(RunDescription *run, const TrialConfig *config, const Swarm *swarm) {
  const SwarmConfig *bots = &config->swarm;
  *run = (RunDescription){.seed = (int64_t)bots->seed,
                          .rtt_ms = bots->impairment.rtt_ms,
                          .jitter_ms = bots->impairment.jitter_ms,
                          .loss_percent = bots->impairment.loss_percent,
                          .bots = bots->bot_count,
                          .predict = swarm->counts.predicting,
                          .duration = config->until_finish ? 0 : config->seconds,
                          .ramp = bots->ramp_seconds,
                          .churn = bots->churn_seconds,
                          .wander = bots->wander};
  text_copy(run->target, sizeof run->target, config->run_server ? "local" : bots->server);
  text_copy(run->version, sizeof run->version, DRAGLINE_VERSION);
  clock_describe(clock_unix_seconds(), run->date);
  text_copy(run->scenario, sizeof run->scenario,
            config->scenario_name ? config->scenario_name : "");
  text_make_printable(run->scenario);
}

Trial *trial_run(const TrialConfig *config, Error *error) {
  TrialRun run = {.line = progress_line_make(config->progress)};
  int64_t wait_us = (int64_t)(config->wait_seconds * MICROSECONDS);
  if (config->metrics) {
    run.scraper = scraper_create(config->metrics, clock_now_us() + wait_us, error);
    if (!run.scraper)
      return NULL;
  }
  Trial *trial = run.trial = memory_alloc(1, sizeof *trial);
  trial->config = *config;
  run.swarm = swarm_create(&config->swarm, config->run_server ? 0 : clock_now_us());
  if (!config->run_server && config->wait_seconds > 0)
    swarm_wait_for_server(run.swarm, run.swarm->now_us + wait_us);
  describe_run(&trial->run, config, run.swarm);
  play(&run);
  finish_run(&run);

  text_copy(trial->run.level, sizeof trial->run.level,
            run.swarm->level[0] ? run.swarm->level : config->swarm.level);
  trial->counts = run.swarm->counts;
  trial->valid = measurements_is_valid(&trial->whole) && measurements_is_valid(&trial->after_ramp);
  trial->checks = thresholds_check(&config->thresholds, &trial->whole, &trial->after_ramp,
                                   trial->counts.finished);
  trial->passed = judge(trial, run.swarm, &trial->why_failed);
  swarm_destroy(run.swarm);
  scraper_destroy(run.scraper);
  return trial;
}

void trial_destroy(Trial *trial) {
  if (trial)
    timeline_release(&trial->timeline);
  free(trial);
}
