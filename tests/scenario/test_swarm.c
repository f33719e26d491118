// The load tester against a real host, on simulated time: that it plays, and that its figures are
// honest.
#include <stdlib.h>

#include "client/loadtest/trial.h"
#include "proto/link/memory_link.h"
#include "server/host/host.h"
#include "tests/support/test.h"

typedef struct SwarmFixture {
  Link *link;
  Host *host;
  double frozen_from, frozen_until; // In seconds.
} SwarmFixture;

static SwarmFixture bench;

static Link *connect_to_bench(void *context, Error *error) {
  (void)context, (void)error;
  return memory_link_client(bench.link);
}

static void run_bench(void *context, int64_t now_us) {
  (void)context;
  double seconds = (double)now_us / MICROSECONDS;
  if (seconds < bench.frozen_from || seconds >= bench.frozen_until)
    host_update(bench.host, now_us);
}

static TrialConfig begin(const char *level, int bots, int max_players, double seconds) {
  Error error;
  bench = (SwarmFixture){.link = memory_link_listen(64)};
  bench.host =
      host_create(&(HostConfig){.level = level, .max_players = max_players}, bench.link, &error);
  assert_non_null(bench.host);
  return (TrialConfig){.swarm = {.bot_count = bots,
                                 .server = "the server",
                                 .name = "bot",
                                 .level = level,
                                 .room = "",
                                 .play_again = true,
                                 .seed = 1,
                                 .connect = connect_to_bench},
                       .seconds = seconds,
                       .run_server = run_bench};
}

static void end(void) {
  host_destroy(bench.host);
  link_destroy(bench.link);
}

static Trial *run(const TrialConfig *config) {
  Error error;
  Trial *trial = trial_run(config, &error);
  assert_non_null(trial);
  end();
  return trial;
}

static double latency_ms(const Trial *trial, double percent) {
  return histogram_percentile(&trial->whole.latency_ms, percent);
}

TEST(bots_that_do_not_predict_win_the_basement_and_start_again) {
  TrialConfig config = begin("basement", 4, 4, 170);
  config.swarm.predicting = 1;
  config.swarm.ramp_seconds = 3;
  Trial *trial = run(&config);
  assert_true(trial->passed && trial->valid);
  assert_int_equal(trial->counts.predicting, 1);
  assert_int_equal(trial->counts.rooms, 2);
  assert_int_equal(trial->counts.finished, 4);
  assert_int_equal(trial->whole.events[EVENT_FINISH], 2);
  assert_at_least(trial->whole.events[EVENT_CHECKPOINT], 2 * 9 + 2); // Nine to a run.
  assert_near(measurements_rate(&trial->whole, trial->whole.snapshots), 30, 0.1);
  assert_at_most(measurements_rate(&trial->whole, trial->whole.bytes_down), 5000);
  assert_near(trial->whole.latency_ms.count, 60 * trial->whole.bot_seconds, 200);
  assert_int_equal(trial->timeline.count, 170);
  trial_destroy(trial);
}

TEST(a_frozen_server_shows_in_the_latency_and_fails_the_threshold) {
  const double freezes[] = {0, 1, 3, 8}; // The last two outlast the log of inputs, and the link.
  for (int i = 0; i < COUNT_OF(freezes); i++) {
    TrialConfig config = begin("workbench", 4, 4, 20);
    config.swarm.predicting = 2;
    config.thresholds.limits[THRESHOLD_LATENCY] = 200;
    bench.frozen_from = 5;
    bench.frozen_until = 5 + freezes[i];
    Trial *trial = run(&config);
    assert_true(trial->valid);
    assert_int_equal(trial->passed, freezes[i] == 0);
    assert_int_equal(trial->counts.dropped, 0);
    assert_between(latency_ms(trial, 100), 1000 * freezes[i], 1000 * freezes[i] + 1500);
    // The freeze counts for as long as it lasted, and not as one slow answer.
    assert_at_least(latency_ms(trial, 100 - 50 * freezes[i] / 20), 450 * freezes[i]);
    assert_near(trial->whole.latency_ms.count, 60 * trial->whole.bot_seconds, 400);
    trial_destroy(trial);
  }
}

TEST(inputs_that_are_never_applied_count_when_the_run_ends) {
  TrialConfig config = begin("workbench", 2, 2, 12);
  bench.frozen_from = 2;
  bench.frozen_until = 100;
  Trial *trial = run(&config);
  assert_near(latency_ms(trial, 100), 10000, 200);
  assert_near(latency_ms(trial, 50), 4000, 300);
  assert_int_equal(trial->counts.dropped, 2);
  assert_holds(trial->why_failed.text, "stopped answering");
  trial_destroy(trial);
}

TEST(bots_that_fall_behind_make_the_run_not_valid) {
  TrialConfig config = begin("workbench", 4, 4, 0);
  Swarm *swarm = swarm_create(&config.swarm, 0);
  int64_t now_us = 0;
  for (; now_us < 10 * MICROSECONDS; now_us = swarm_update(swarm, now_us))
    host_update(bench.host, now_us);
  assert_true(measurements_is_valid(&swarm->measured));

  now_us += MICROSECONDS / 2;
  while (swarm_update(swarm, now_us) <= now_us)
    continue;
  assert_false(measurements_is_valid(&swarm->measured));
  assert_near(swarm->measured.lateness_ms.max, 500, 34);
  swarm_destroy(swarm);
  end();
}

TEST(every_bot_sends_30_packets_a_second_and_all_share_one_level) {
  TrialConfig config = begin("workbench", 4, 4, 0);
  config.swarm.predicting = 2;
  Swarm *swarm = swarm_create(&config.swarm, 0);
  int packets[4] = {0};
  double sent_times[4] = {0};
  for (int64_t now_us = 0; now_us < 12 * MICROSECONDS; now_us = swarm_update(swarm, now_us)) {
    host_update(bench.host, now_us);
    for (int i = 0; i < 4 && now_us > 2 * MICROSECONDS; i++) {
      packets[i] += swarm->runners[i].session->sent_time != sent_times[i];
      sent_times[i] = swarm->runners[i].session->sent_time;
    }
  }
  for (int i = 0; i < 4; i++) {
    assert_near(packets[i], 300, 8);
    assert_ptr_equal(swarm->runners[i].session->replica.level, swarm->level_cache.at[0].level);
  }
  swarm_destroy(swarm);
  end();
}

TEST(past_capacity_newcomers_are_told_and_games_go_on) {
  TrialConfig config = begin("workbench", 10, 4, 20);
  config.swarm.ramp_seconds = 15;
  Trial *trial = run(&config);
  assert_int_equal(trial->counts.joined, 4);
  assert_int_equal(trial->counts.refused, 6);
  assert_int_equal(trial->counts.dropped + trial->counts.reconnects, 0);
  assert_holds(trial->why_failed.text, "the server is full");
  assert_near(measurements_rate(&trial->whole, trial->whole.snapshots), 30, 0.2);
  assert_at_most(latency_ms(trial, 100), 200);
  trial_destroy(trial);
}

TEST(churn_replaces_bots_and_drops_none) {
  TrialConfig config = begin("workbench", 6, 12, 60);
  config.swarm.churn_seconds = 10;
  Trial *trial = run(&config);
  assert_true(trial->passed);
  assert_int_equal(trial->counts.joined, 6);
  assert_between(trial->counts.churned, 6 * 4, 6 * 8);
  assert_near(trial->whole.bot_seconds, 6 * 60, 6);
  assert_at_least(trial->whole.events[EVENT_LAUNCH], 1);
  trial_destroy(trial);
}

TEST(an_event_counts_once_whoever_hears_it_and_whoever_leaves) {
  RoomLogs logs = {0};
  int room = room_logs_enter(&logs, "BCDFG");
  int other = room_logs_enter(&logs, "HJKLM");
  assert_int_equal(room_logs_enter(&logs, "BCDFG"), room);
  const Event launch = {.type = EVENT_LAUNCH, .tick = 5};
  assert_true(room_logs_hear(&logs, room, &launch));
  room_logs_leave(&logs, room);
  assert_false(room_logs_hear(&logs, room, &launch));
  assert_true(room_logs_hear(&logs, other, &launch));
  assert_true(room_logs_hear(&logs, room, &(Event){.type = EVENT_HIT, .tick = 5}));
  room_logs_leave(&logs, room);
  assert_true(room_logs_hear(&logs, room_logs_enter(&logs, "NPQRS"), &launch));
  assert_int_equal(logs.entered, 3);
  assert_int_equal(logs.count, 2);
  room_logs_release(&logs);
}

TEST(a_mix_of_levels_fills_whole_rooms_and_keeps_to_its_shares) {
  static Scenario scenario = {.levels = {{.share = 3, .seats = 2}, {.share = 1, .seats = 4}},
                              .level_count = 2};
  int levels[400];
  scenario_deal_levels(&scenario, levels, COUNT_OF(levels));
  int counts[2] = {0};
  for (int bot = 0; bot < COUNT_OF(levels); bot++) {
    if (bot > 0 && levels[bot] != levels[bot - 1])
      assert_true(counts[0] % 2 == 0 && counts[1] % 4 == 0);
    counts[levels[bot]]++;
    assert_near(counts[1], (bot + 1) / 4.0, 4);
  }
}
