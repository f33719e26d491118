#include "client/loadtest/server_metrics.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/tick.h"
#include "common/base/vec.h"

static const double BOUND_TOLERANCE_MS = 1e-6;

// What follows `prefix` in the line; NULL if it does not start so.
static const char *after_prefix(const char *line, const char *prefix) {
  return strncmp(line, prefix, strlen(prefix)) == 0 ? line + strlen(prefix) : NULL;
}

static bool read_amount(const char *text, double *amount) {
  char *end;
  *amount = strtod(text, &end);
  return end != text && *amount >= 0 && isfinite(*amount);
}

static bool read_bucket(TickTimes *ticks, const char *text) {
  int count = ticks->bucket_count;
  char *end;
  double bound_ms = 1000 * strtod(text, &end);
  const char *amount = after_prefix(end, "\"} ");
  if (count == TICK_BUCKETS_MAX || !amount || !read_amount(amount, &ticks->within[count]))
    return false;
  ticks->bounds_ms[count] = bound_ms;
  ticks->bucket_count++;
  if (count == 0)
    return bound_ms > 0;
  return bound_ms > ticks->bounds_ms[count - 1] && ticks->within[count] >= ticks->within[count - 1];
}

static bool read_line(ServerReading *reading, const char *line) {
  const struct {
    const char *name;
    double *amount;
    double scale;
  } plain[] = {
      {"dragline_tick_seconds_sum ", &reading->ticks.total_ms, 1000},
      {"dragline_players ", &reading->players, 1},
      {"process_cpu_seconds_total ", &reading->cpu_seconds, 1},
      {"process_resident_memory_bytes ", &reading->memory_bytes, 1},
  };

  for (size_t i = 0; i < sizeof plain / sizeof *plain; i++) {
    const char *text = after_prefix(line, plain[i].name);
    if (!text)
      continue;
    bool read = read_amount(text, plain[i].amount);
    *plain[i].amount *= plain[i].scale;
    return read;
  }
  const char *bucket = after_prefix(line, "dragline_tick_seconds_bucket{le=\"");
  return !bucket || read_bucket(&reading->ticks, bucket);
}

bool server_reading_parse(ServerReading *reading, const char *page, Error *error) {
  *reading = (ServerReading){0};
  for (int number = 1; *page; number++) {
    if (!read_line(reading, page))
      return error_set(error, "line %d of the page makes no sense", number);
    page += strcspn(page, "\n");
    page += *page == '\n';
  }
  const TickTimes *ticks = &reading->ticks;
  return (ticks->bucket_count > 0 && isinf(ticks->bounds_ms[ticks->bucket_count - 1])) ||
         error_set(error,
                   "the page has no dragline_tick_seconds, so it is not a Dragline server's");
}

static double tick_count(const TickTimes *ticks) {
  return ticks->bucket_count ? ticks->within[ticks->bucket_count - 1] : 0;
}

static bool same_buckets(const TickTimes *a, const TickTimes *b) {
  bool same = a->bucket_count == b->bucket_count;
  for (int i = 0; same && i < a->bucket_count; i++)
    same = a->bounds_ms[i] == b->bounds_ms[i];
  return same;
}

static void add_ticks(TickTimes *into, const TickTimes *from, double sign) {
  for (int i = 0; i < from->bucket_count; i++)
    into->within[i] += sign * from->within[i];
  into->total_ms += sign * from->total_ms;
}

ServerMetrics server_metrics_between(const ServerReading *before, const ServerReading *after) {
  if (!same_buckets(&before->ticks, &after->ticks) ||
      tick_count(&after->ticks) < tick_count(&before->ticks) ||
      after->cpu_seconds < before->cpu_seconds)
    return (ServerMetrics){0};
  double seconds = (double)(after->at_us - before->at_us) / MICROSECONDS;
  ServerMetrics figures = {
      .ticks = after->ticks,
      .seconds = seconds,
      .cpu_seconds = after->cpu_seconds - before->cpu_seconds,
      .player_seconds = seconds * (before->players + after->players) / 2,
      .most_memory_bytes = after->memory_bytes,
  };
  add_ticks(&figures.ticks, &before->ticks, -1);
  return figures;
}

void server_metrics_merge(ServerMetrics *into, const ServerMetrics *from) {
  if (into->ticks.bucket_count == 0)
    into->ticks = from->ticks;
  else if (same_buckets(&into->ticks, &from->ticks))
    add_ticks(&into->ticks, &from->ticks, 1);
  into->seconds += from->seconds;
  into->cpu_seconds += from->cpu_seconds;
  into->player_seconds += from->player_seconds;
  into->most_memory_bytes = real_max(into->most_memory_bytes, from->most_memory_bytes);
}

static double ratio(double amount, double per) {
  return per > 0 ? amount / per : NAN;
}

double server_tick_percentile_ms(const ServerMetrics *figures, double percent) {
  const TickTimes *ticks = &figures->ticks;
  for (int i = 0; i < ticks->bucket_count; i++)
    if (ticks->within[i] > 0 && ticks->within[i] * 100 >= tick_count(ticks) * percent)
      return ticks->bounds_ms[i];
  return NAN;
}

double server_tick_mean_ms(const ServerMetrics *figures) {
  return ratio(figures->ticks.total_ms, tick_count(&figures->ticks));
}

double server_ticks_on_time_percent(const ServerMetrics *figures) {
  const TickTimes *ticks = &figures->ticks;
  double on_time = 0;
  for (int i = 0; i < ticks->bucket_count; i++)
    if (ticks->bounds_ms[i] <= TICK_BUDGET_MS + BOUND_TOLERANCE_MS)
      on_time = ticks->within[i];
  return ratio(100 * on_time, tick_count(ticks));
}

double server_cpu_percent(const ServerMetrics *figures) {
  return ratio(100 * figures->cpu_seconds, figures->seconds);
}

double server_cpu_us_per_player_second(const ServerMetrics *figures) {
  return ratio(figures->cpu_seconds * MICROSECONDS, figures->player_seconds);
}

double server_memory_megabytes(const ServerMetrics *figures) {
  return figures->most_memory_bytes > 0 ? figures->most_memory_bytes / 1e6 : NAN;
}
