// The summary that ends a run.
#include "client/loadtest/report.h"

#include <inttypes.h>

#include "client/loadtest/numbers.h"

enum { LABEL_WIDTH = 22 };

static void print_counts(const Trial *trial, FILE *out) {
  const Counts *counts = &trial->counts;
  fprintf(out, "%d of %d bots joined, in %d room%s; %d dropped; %d finished; %.1f s\n",
          counts->joined, counts->bots, counts->rooms, counts->rooms == 1 ? "" : "s",
          counts->dropped, counts->finished, trial->whole.seconds);
  fprintf(
      out,
      "%d predicted; %d refused; %d reconnects; %d replaced by churn; %s bytes to join\nevents:",
      counts->predicting, counts->refused, counts->reconnects, counts->churned,
      number_of(measurements_bytes_to_join(&trial->whole)).text);
  bool any = false;
  for (int type = 0; type < EVENT_TYPE_COUNT; type++)
    if (trial->whole.events[type]) {
      fprintf(out, " %s %" PRId64, event_names[type], trial->whole.events[type]);
      any = true;
    }
  fputs(any ? "\n" : " none\n", out);
}

static const double PERCENTS[] = {50, 95, 99, 100};

static void print_percentiles(FILE *out, const char *name, const Histogram *histogram) {
  fprintf(out, "  %-*s", LABEL_WIDTH, name);
  for (int i = 0; i < COUNT_OF(PERCENTS); i++)
    fprintf(out, " %9s", number_of(histogram_percentile_or_nan(histogram, PERCENTS[i])).text);
  fputc('\n', out);
}

static void print_measurements(FILE *out, const char *title, const Measurements *measured) {
  const ServerMetrics *server = &measured->server;
  fprintf(out, "\n%-*s %9s %9s %9s %9s\n", LABEL_WIDTH + 2, title, "p50", "p95", "p99", "max");
  print_percentiles(out, "input latency, ms", &measured->latency_ms);
  print_percentiles(out, "correction, units", &measured->correction);
  print_percentiles(out, "time to join, ms", &measured->join_ms);
  print_percentiles(out, "bot lateness, ms", &measured->lateness_ms);
  if (server->seconds > 0) {
    fprintf(out, "  %-*s", LABEL_WIDTH, "server tick, ms within");
    for (int i = 0; i < COUNT_OF(PERCENTS); i++)
      fprintf(out, " %9s", number_of(server_tick_percentile_ms(server, PERCENTS[i])).text);
    fprintf(out,
            "\n  server: %.2f%% of ticks on time, %s%% of a core, %s µs a player-second, %s MB\n",
            server_ticks_on_time_percent(server), number_of(server_cpu_percent(server)).text,
            number_of(server_cpu_us_per_player_second(server)).text,
            number_of(server_memory_megabytes(server)).text);
  }
  fprintf(
      out,
      "  each bot, each second: %.1f snapshots, %s bytes down, %s bytes up; %s%% of inputs late\n",
      measurements_rate(measured, measured->snapshots),
      number_of(measurements_rate(measured, measured->bytes_down)).text,
      number_of(measurements_rate(measured, measured->bytes_up)).text,
      number_of(measurements_late_percent(measured)).text);
}

void report_print(const Trial *trial, const CapacitySearch *search, FILE *out) {
  print_counts(trial, out);
  print_measurements(out, "whole run", &trial->whole);
  if (trial_has_ramp(trial))
    print_measurements(out, "after the ramp", &trial->after_ramp);
  if (trial->checks.count > 0)
    fputc('\n', out);
  for (const Check *check = trial->checks.at; check < trial->checks.at + trial->checks.count;
       check++)
    fprintf(out, "%s  %s %g: the %s was %s %s\n", check->passed ? "pass" : "FAIL", check->flag,
            check->limit, check->figure, number_of(check->value).text, check->unit);
  if (trial->metrics_failures > 0)
    fprintf(out, "\n%d readings of the server's metrics failed.\n", trial->metrics_failures);
  if (!trial->valid)
    fputs("\nThis run is not valid: the bots themselves fell behind, so these figures are not the "
          "server's.\n",
          out);
  if (search) {
    char answer[160];
    search_describe(search, answer, sizeof answer);
    fprintf(out, "\n%s\n", answer);
  }
}
