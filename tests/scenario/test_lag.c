// Lag ends when its cause ends. Time is simulated.
#include "tests/support/test.h"
#include "tests/support/test_server.h"

enum { TOLERANCE_MS = 20 };

static const double RECOVERY_SECONDS = 1.5;

static const Impairment LINKS[] = {
    {.rtt_ms = 0}, {.rtt_ms = 60, .jitter_ms = 3}, {.rtt_ms = 150, .jitter_ms = 5}};

typedef enum Cause { SERVER_PAUSE, WIFI_STALL, WIFI_LOSS, CLIENT_STALL } Cause;

static double worst_latency_over(TestServer *server, double seconds) {
  server->clients[0].worst_latency_ms = 0;
  test_server_run(server, seconds);
  return server->clients[0].worst_latency_ms;
}

static void set_cause(TestServer *server, Cause cause, bool is_on) {
  server->host_paused = is_on && cause == SERVER_PAUSE;
  server->clients[0].impairment.stalled = is_on && cause == WIFI_STALL;
  server->clients[0].impairment.cut = is_on && cause == WIFI_LOSS;
  server->clients[0].stalled = is_on && cause == CLIENT_STALL;
}

static void assert_recovers(Cause cause, double longest_seconds) {
  static const double lengths[] = {0.3, 0.45, 0.55, 0.8, 1, 1.5, 2, 3};
  for (int link = 0; link < COUNT_OF(LINKS); link++)
    for (int i = 0; i < COUNT_OF(lengths) && lengths[i] <= longest_seconds; i++) {
      TestServer *server = test_server_begin("sandbox", 1 + i);
      const TestClient *client = test_server_join(server, (Hello){0}, LINKS[link]);
      test_server_run(server, 8 + 0.005 * i);
      double normal_ms = worst_latency_over(server, 2);

      set_cause(server, cause, true);
      test_server_run(server, lengths[i]);
      set_cause(server, cause, false);
      test_server_run(server, RECOVERY_SECONDS);

      // Its inputs are in time, and not early either.
      assert_at_least(client->session->stats.buffered_ticks, 0);
      double after_ms = worst_latency_over(server, 5);
      if (after_ms == 0 || after_ms > normal_ms + TOLERANCE_MS)
        fail_msg("after %g s at %g ms: %g ms, against %g", lengths[i], LINKS[link].rtt_ms, after_ms,
                 normal_ms);
      assert_int_equal(client->session->connection.reconnects, 0);
      test_server_end(server);
    }
}

TEST(after_the_server_pauses) {
  assert_recovers(SERVER_PAUSE, 3);
}

TEST(after_wifi_holds_packets_back) {
  assert_recovers(WIFI_STALL, 2);
}

TEST(after_wifi_loses_every_packet) {
  assert_recovers(WIFI_LOSS, 2);
}

TEST(after_the_client_stalls) {
  assert_recovers(CLIENT_STALL, 3);
}

TEST(a_route_that_stays_slower_is_followed) {
  TestServer *server = test_server_begin("sandbox", 1);
  TestClient *client = test_server_join(server, (Hello){0}, CLEAN_LINK);
  test_server_run(server, 6);
  client->impairment.rtt_ms = 500;
  test_server_run(server, 6);
  assert_at_least(client->session->stats.buffered_ticks, 0);
  test_server_end(server);
}

typedef struct Delay {
  double median_ms; // Added to the round trip.
  double late_percent;
} Delay;

static Delay measure_delay(Impairment link, int frames_per_second, double phase_seconds) {
  enum { SECONDS = 40 };

  TestServer *server = test_server_begin("sandbox", 1);
  test_server_run(server, phase_seconds);
  TestClient *client = test_server_join(server, (Hello){0}, link);
  client->frame_us = MICROSECONDS / frames_per_second;
  test_server_run(server, 10);

  int64_t late_before = client->session->stats.late_inputs;
  client->latency_ms = (Histogram){0};
  test_server_run(server, SECONDS);
  int64_t late = client->session->stats.late_inputs - late_before;
  assert_at_least(client->latency_ms.count, 0.95 * SECONDS * TICKS_PER_SECOND);
  Delay delay = {histogram_percentile(&client->latency_ms, 50) - link.rtt_ms,
                 100.0 * (double)late / (SECONDS * TICKS_PER_SECOND)};
  test_server_end(server);
  return delay;
}

TEST(a_steady_link_adds_at_most_50_ms_at_any_phase) {
  static const int rates[] = {60, 120, 240};
  for (int rtt_ms = 0; rtt_ms <= 60; rtt_ms += 60)
    for (int phase = 0; phase < 6; phase++) {
      Delay delay = measure_delay((Impairment){.rtt_ms = rtt_ms}, rates[phase % 3], phase * 0.0045);
      assert_at_most(delay.median_ms, 50);
      assert_at_most(delay.late_percent, 0.1);
    }
}

TEST(under_one_input_in_a_hundred_is_late_on_a_poor_link_or_a_slow_machine) {
  static const int rates[] = {20, 30, 45, 60};
  const Impairment links[] = {{.rtt_ms = 60},
                              {.rtt_ms = 60, .jitter_ms = 5},
                              {.rtt_ms = 60, .jitter_ms = 10, .loss_percent = 1},
                              BAD_LINK};
  for (int link = 0; link < COUNT_OF(links); link++)
    for (int rate = 0; rate < COUNT_OF(rates); rate++)
      assert_at_most(measure_delay(links[link], rates[rate], 0).late_percent, 1);
}

TEST(a_local_game_has_a_team_to_draw_however_slow_its_frames_are) {
  TestServer *server = test_server_begin("sandbox", 1);
  TestClient *client = test_server_join(server, (Hello){0}, CLEAN_LINK);
  test_server_run(server, 1);
  for (int frame = 0; frame < 6; frame++) {
    server->now_us += 700000;
    test_server_step(server);
    assert_true(replica_has_team(&client->session->replica));
  }
  test_server_end(server);
}
