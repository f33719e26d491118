// The load tester's arithmetic: a server's metrics, thresholds, the search, and the page.
#include <stdlib.h>

#include "client/loadtest/numbers.h"
#include "client/loadtest/report.h"
#include "client/loadtest/scraper.h"
#include "common/base/text.h"
#include "tests/support/test.h"

static Error error;

static ServerReading reading_of(int seconds, int quick, int on_time, int all, double cpu_seconds) {
  char page[1024];
  text_format(page, sizeof page,
              "# HELP dragline_tick_seconds Ticks.\n"
              "dragline_tick_seconds_bucket{le=\"0.004\"} %d\n"
              "dragline_tick_seconds_bucket{le=\"0.0167\"} %d\n"
              "dragline_tick_seconds_bucket{le=\"+Inf\"} %d\n"
              "dragline_tick_seconds_sum %g\ndragline_players 100\ndragline_rooms 50\n"
              "process_cpu_seconds_total %g\nprocess_resident_memory_bytes 2e7",
              quick, on_time, all, all * 0.003, cpu_seconds);
  ServerReading reading;
  assert_true(server_reading_parse(&reading, page, &error));
  reading.at_us = seconds * MICROSECONDS;
  return reading;
}

TEST(the_servers_figures_are_those_between_two_readings) {
  ServerReading before = reading_of(5, 0, 0, 1000, 7);
  ServerReading after = reading_of(15, 540, 597, 1600, 7.5);
  ServerMetrics figures = server_metrics_between(&before, &after);
  assert_near(server_tick_percentile_ms(&figures, 50), 4, 1e-9);
  assert_near(server_tick_percentile_ms(&figures, 99), 16.7, 1e-9);
  assert_true(isinf(server_tick_percentile_ms(&figures, 100)));
  assert_near(server_ticks_on_time_percent(&figures), 99.5, 1e-9);
  assert_near(server_tick_mean_ms(&figures), 3, 1e-9);
  assert_near(server_cpu_us_per_player_second(&figures), 500, 1e-6);
  assert_near(server_memory_megabytes(&figures), 20, 1e-9);

  ServerMetrics restarted = server_metrics_between(&after, &before);
  assert_true(isnan(server_tick_percentile_ms(&restarted, 99)));
  server_metrics_merge(&figures, &restarted);
  assert_near(server_cpu_percent(&figures), 5, 1e-9);
}

TEST(a_page_that_is_not_a_servers_metrics_is_refused) {
  const char *const pages[] = {
      "",
      "<html>hello</html>",
      "dragline_tick_seconds_bucket{le=\"0.1\"} 1\n",
      "dragline_tick_seconds_bucket{le=\"+Inf\"} nan\n",
      "dragline_tick_seconds_bucket{le=\"+Inf\"} 1\ndragline_players -1\n",
      "dragline_tick_seconds_bucket{le=\"1\"} 2\ndragline_tick_seconds_bucket{le=\"+Inf\"} 1\n",
      "dragline_tick_seconds_bucket{le=\"",
  };
  ServerReading reading;
  for (int i = 0; i < COUNT_OF(pages); i++)
    assert_false(server_reading_parse(&reading, pages[i], &error));
}

TEST(a_metrics_address_may_be_a_url) {
  const char *const forms[] = {"example:81", "http://example:81/", "http://example:81/metrics"};
  Address address;
  for (int i = 0; i < COUNT_OF(forms); i++) {
    assert_true(scraper_parse_address(&address, forms[i], &error));
    assert_string_equal(address.host, "example");
    assert_int_equal(address.port, 81);
  }
  assert_false(scraper_parse_address(&address, "example", &error));
  assert_false(scraper_parse_address(&address, "https://example:81", &error));
}

TEST(a_threshold_takes_the_worse_part_of_the_run_and_fails_if_unmeasured) {
  static Measurements whole = {.bot_seconds = 100, .snapshots = 2950};
  static Measurements after_ramp = {.bot_seconds = 10, .snapshots = 250};
  histogram_add(&whole.latency_ms, 80);
  Thresholds thresholds = {
      {[THRESHOLD_LATENCY] = 100, [THRESHOLD_SNAPSHOTS] = 29, [THRESHOLD_TICK] = 16.7}};
  Checks checks = thresholds_check(&thresholds, &whole, &after_ramp, 0);
  assert_int_equal(checks.count, 3);
  assert_true(checks.at[0].passed && !checks.at[1].passed && !checks.at[2].passed);
  check_explain(&checks.at[1], &error);
  assert_holds(error.text, "--min-snapshots: the snapshot rate was 25");
  check_explain(&checks.at[2], &error);
  assert_holds(error.text, "not measured");

  ServerReading before = reading_of(0, 0, 0, 0, 0);
  ServerReading after = reading_of(1, 0, 60, 60, 1);
  whole.server = server_metrics_between(&before, &after);
  assert_true(thresholds_check(&thresholds, &whole, &after_ramp, 0).at[2].passed);
}

TEST(the_search_finds_any_capacity_to_within_five_percent) {
  static CapacitySearch search;
  const int ceilings[] = {2, 7, 100, 4000};
  for (int i = 0; i < COUNT_OF(ceilings); i++)
    for (int capacity = 0; capacity <= ceilings[i] + 1; capacity += 1 + capacity / 50) {
      search = (CapacitySearch){.ceiling = ceilings[i], .stride = 2};
      for (int bots; (bots = search_next(&search)) > 0;) {
        assert_between(bots, 2, ceilings[i]);
        search_note(&search,
                    &(SearchStep){.bots = bots, .passed = bots <= capacity, .valid = true});
      }
      int best = capacity < ceilings[i] ? capacity : ceilings[i];
      assert_between(search.most_passed, best / 1.05 - 2, best);
      assert_at_most(search.count, 16);
    }
}

TEST(a_search_that_the_bots_cut_short_says_so) {
  static CapacitySearch search = {.ceiling = 100, .stride = 2};
  char answer[160];
  search_note(&search, &(SearchStep){.bots = 40, .passed = true, .valid = true});
  search_note(&search, &(SearchStep){.bots = 42});
  search_describe(&search, answer, sizeof answer);
  assert_holds(answer, "at least 40 players; at 42 the bots themselves fell behind");
}

TEST(a_long_run_has_few_points_and_keeps_its_spikes) {
  static Timeline timeline;
  static Measurements second;
  for (int i = 1; i <= 4000; i++) {
    second = (Measurements){.seconds = 1};
    histogram_add(&second.latency_ms, i == 3001 ? 900 : 50);
    timeline_add(&timeline, &second, i, 2);
  }
  assert_between(timeline.count, 1500, 1600);
  double worst = 0;
  for (int i = 0; i < timeline.count; i++)
    worst = real_max(worst, timeline.points[i].values[SERIES_LATENCY_MAX]);
  assert_near(worst, 900, 1e-9);
  timeline_release(&timeline);
}

TEST(numbers_read_well) {
  assert_string_equal(number_of(0.03125).text, "0.0312");
  assert_string_equal(number_of(999.6).text, "1,000");
  assert_string_equal(number_of(1234567).text, "1,234,567");
  assert_string_equal(number_of(NAN).text, "-");
}

TEST(the_page_shows_a_servers_words_as_text) {
  static Trial trial = {.config.swarm.server = "<img src=x>", .run.level = "a&b"};
  error_write(&trial.why_failed, "<script>alert('1')</script>");
  char *page;
  size_t size;
  FILE *out = open_memstream(&page, &size);
  assert_true(report_write_html(&trial, NULL, out));
  fclose(out);
  assert_holds(page, "&#60;script&#62;alert(&#39;1&#39;)");
  assert_holds(page, "a&#38;b");
  assert_holds(page, "Not valid");
  assert_null(strstr(page, "<script"));
  assert_null(strstr(page, "<img"));
  free(page);
}

TEST(the_page_of_a_search_shows_no_ramp_or_latency_that_there_was_not) {
  static Trial trial = {.config.swarm.server = "local"};
  static CapacitySearch search = {.ceiling = 8, .stride = 2};
  search_note(&search, &(SearchStep){.bots = 8, .passed = true, .valid = true});
  char *page;
  size_t size;
  FILE *out = open_memstream(&page, &size);
  assert_true(report_write_html(&trial, &search, out));
  fclose(out);
  assert_holds(page, "<rect class=shade");
  assert_null(strstr(page, "The ramp"));
  assert_holds(page, "<b>-<small> ms</small></b><small>p99 input latency");
  free(page);
}
