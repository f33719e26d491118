#include "client/loadtest/thresholds.h"

static const Check descriptions[THRESHOLD_COUNT] = {
    {.flag = "--max-latency", .figure = "p99 input latency", .unit = "ms"},
    {.flag = "--min-snapshots", .figure = "snapshot rate", .unit = "a second", .is_least = true},
    {.flag = "--max-correction", .figure = "p99 correction", .unit = "units"},
    {.flag = "--max-download", .figure = "download", .unit = "bytes a second"},
    {.flag = "--max-late-inputs", .figure = "share of late inputs", .unit = "percent"},
    {.flag = "--max-join", .figure = "p99 time to join", .unit = "ms"},
    {.flag = "--min-finished", .figure = "number that finished", .unit = "bots", .is_least = true},
    {.flag = "--max-tick", .figure = "p99 server tick", .unit = "ms"},
    {.flag = "--max-cpu", .figure = "server CPU", .unit = "µs per player-second"},
    {.flag = "--max-memory", .figure = "server memory", .unit = "MB"},
};

static const double ROUNDING = 1e-9; // A bucket's bound in seconds is not exact in milliseconds.

const char *threshold_flag(Threshold threshold) {
  return descriptions[threshold].flag;
}

bool thresholds_any(const Thresholds *thresholds) {
  for (int i = 0; i < THRESHOLD_COUNT; i++)
    if (thresholds->limits[i] > 0)
      return true;
  return false;
}

static double measure(Threshold threshold, const Measurements *measured, int finished) {
  switch (threshold) {
  case THRESHOLD_LATENCY:
    return histogram_percentile_or_nan(&measured->latency_ms, 99);
  case THRESHOLD_SNAPSHOTS:
    return measurements_rate_or_nan(measured, measured->snapshots);
  case THRESHOLD_CORRECTION:
    return histogram_percentile_or_nan(&measured->correction, 99);
  case THRESHOLD_DOWNLOAD:
    return measurements_rate_or_nan(measured, measured->bytes_down);
  case THRESHOLD_LATE_INPUTS:
    return measurements_late_percent(measured);
  case THRESHOLD_JOIN:
    return histogram_percentile_or_nan(&measured->join_ms, 99);
  case THRESHOLD_FINISHED:
    return finished;
  case THRESHOLD_TICK:
    return server_tick_percentile_ms(&measured->server, 99);
  case THRESHOLD_CPU:
    return server_cpu_us_per_player_second(&measured->server);
  case THRESHOLD_MEMORY:
    return server_memory_megabytes(&measured->server);
  case THRESHOLD_COUNT:
    break;
  }
  return NAN;
}

Checks thresholds_check(const Thresholds *thresholds, const Measurements *whole,
                        const Measurements *after_ramp, int finished) {
  Checks checks = {0};
  for (int i = 0; i < THRESHOLD_COUNT; i++) {
    if (thresholds->limits[i] == 0)
      continue;
    Check *check = &checks.at[checks.count++];
    *check = descriptions[i];
    check->is_timed = i != THRESHOLD_FINISHED;
    check->limit = thresholds->limits[i];
    double first = measure((Threshold)i, whole, finished);
    double second = measure((Threshold)i, after_ramp, finished);
    check->value = check->is_least ? fmin(first, second) : fmax(first, second); // These skip a NAN.
    check->passed = check->is_least ? check->value >= check->limit - ROUNDING
                                    : check->value <= check->limit + ROUNDING;
  }
  return checks;
}

void check_explain(const Check *check, Error *why) {
  if (isnan(check->value))
    error_write(why, "%s: the %s was not measured", check->flag, check->figure);
  else if (isinf(check->value))
    error_write(why, "%s: the %s was off the server's scale", check->flag, check->figure);
  else
    error_write(why, "%s: the %s was %.4g %s, and the limit is %g", check->flag, check->figure,
                check->value, check->unit, check->limit);
}
