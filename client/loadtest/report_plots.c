#include "client/loadtest/report_plots.h"

#include <stdlib.h>

#include "client/loadtest/plot.h"
#include "common/base/text.h"

enum { NINES = 4, POINTS_PER_NINE = 25, PERCENTILE_POINTS = NINES * POINTS_PER_NINE + 1 };

static const double BUDGETS_SHOWN = 2.9; // A plot with a budget is cut off at this multiple of it.

typedef struct Chart {
  const char *title, *unit;

  struct {
    Series series;
    const char *name;
  } lines[PLOT_MAX_LINES];

  Threshold threshold; // Whose limit it shows; THRESHOLD_COUNT for none.
  double budget;       // What it shows if there is no such limit.
  const char *budget_name;
} Chart;

static const Chart charts[] = {
    {"Bots playing", "", {{SERIES_PLAYING, "bots"}}, .threshold = THRESHOLD_COUNT},
    {"Input latency",
     "ms",
     {{SERIES_LATENCY_P50, "p50"}, {SERIES_LATENCY_P99, "p99"}, {SERIES_LATENCY_MAX, "max"}},
     .threshold = THRESHOLD_LATENCY},
    {"Snapshots",
     "a second, for each bot",
     {{SERIES_SNAPSHOTS, "snapshots"}},
     .threshold = THRESHOLD_SNAPSHOTS},
    {"Server tick",
     "ms",
     {{SERIES_TICK_MEAN, "mean"}, {SERIES_TICK_P99, "p99 within"}},
     .threshold = THRESHOLD_TICK,
     .budget = TICK_BUDGET_MS,
     .budget_name = "one tick"},
    {"Server CPU", "% of one core", {{SERIES_CPU, "CPU"}}, .threshold = THRESHOLD_COUNT},
    {"Server memory", "MB", {{SERIES_MEMORY, "memory"}}, .threshold = THRESHOLD_MEMORY},
    {"Traffic",
     "bytes a second, for each bot",
     {{SERIES_BYTES_DOWN, "down"}, {SERIES_BYTES_UP, "up"}},
     .threshold = THRESHOLD_DOWNLOAD},
    {"Play",
     "events a second",
     {{SERIES_CHECKPOINTS, "checkpoints"},
      {SERIES_LAUNCHES, "launches"},
      {SERIES_RESPAWNS, "respawns"}},
     .threshold = THRESHOLD_COUNT},
    {"The bots' own lateness",
     "ms",
     {{SERIES_LATENESS_P99, "p99"}, {SERIES_LATENESS_MAX, "max"}},
     .threshold = THRESHOLD_COUNT,
     .budget = MOST_LATENESS_MS,
     .budget_name = "valid below this p99"},
};

static void show_limit(Plot *plot, const Trial *trial, Threshold threshold) {
  if (threshold == THRESHOLD_COUNT || trial->config.thresholds.limits[threshold] == 0)
    return;
  plot->limit = trial->config.thresholds.limits[threshold];
  plot->limit_name = threshold_flag(threshold);
  plot->limit_is_least = threshold == THRESHOLD_SNAPSHOTS;
}

void report_plot_timeline(const Trial *trial, FILE *out) {
  const Timeline *timeline = &trial->timeline;
  size_t count = (size_t)timeline->count;
  if (count == 0)
    return;
  double *columns = memory_alloc(SERIES_COUNT * count, sizeof(double));
  for (size_t series = 0; series < SERIES_COUNT; series++)
    for (size_t i = 0; i < count; i++)
      columns[series * count + i] = timeline->points[i].values[series];
  for (const Chart *chart = charts; chart < charts + COUNT_OF(charts); chart++) {
    Plot plot = {.title = chart->title,
                 .unit = chart->unit,
                 .xs = columns + SERIES_SECONDS * count,
                 .count = timeline->count,
                 .x_end = trial->whole.seconds,
                 .shaded_until = trial->config.swarm.ramp_seconds,
                 .shade_name = "The ramp",
                 .limit = chart->budget,
                 .limit_name = chart->budget_name};
    for (int i = 0; i < PLOT_MAX_LINES; i++)
      plot.lines[i] = (PlotLine){chart->lines[i].name, columns + chart->lines[i].series * count};
    show_limit(&plot, trial, chart->threshold);
    if (chart->budget > 0)
      plot.ceiling = BUDGETS_SHOWN * plot.limit;
    plot_mark_times(&plot);
    plot_write(&plot, out);
  }
  free(columns);
}

static double percentile(const Histogram *histogram, double nines) {
  return histogram_percentile_or_nan(histogram, 100 - 100 * pow(10, -nines));
}

// The x axis counts nines, so that the tail has room: 1 is the 90th percentile, and 2 the 99th.
void report_plot_percentiles(const Trial *trial, FILE *out) {
  static const double marked_percents[] = {50, 90, 99, 99.9, 99.99};
  double nines[PERCENTILE_POINTS];
  double whole[PERCENTILE_POINTS];
  double after_ramp[PERCENTILE_POINTS];
  for (int i = 0; i < PERCENTILE_POINTS; i++) {
    nines[i] = real_max((double)i / POINTS_PER_NINE, 0.001);
    whole[i] = percentile(&trial->whole.latency_ms, nines[i]);
    after_ramp[i] = percentile(&trial->after_ramp.latency_ms, nines[i]);
  }
  Plot plot = {.title = "Input latency by percentile",
               .unit = "ms",
               .xs = nines,
               .count = PERCENTILE_POINTS,
               .x_end = NINES,
               .mark_count = COUNT_OF(marked_percents),
               .lines = {{"whole run", whole},
                         {trial_has_ramp(trial) ? "after the ramp" : NULL, after_ramp}}};
  for (int i = 0; i < plot.mark_count; i++) {
    plot.marks[i].x = -log10(1 - marked_percents[i] / 100);
    text_format(plot.marks[i].label, sizeof plot.marks[i].label, "p%g", marked_percents[i]);
  }
  show_limit(&plot, trial, THRESHOLD_LATENCY);
  plot_write(&plot, out);
}

static int by_bots(const void *a, const void *b) {
  return ((const SearchStep *)a)->bots - ((const SearchStep *)b)->bots;
}

void report_plot_search(const Trial *trial, const CapacitySearch *search, FILE *out) {
  static const struct {
    const char *title, *unit, *line;
    Threshold threshold;
  } curves[] = {
      {"Input latency by number of bots", "ms", "p99", THRESHOLD_LATENCY},
      {"Snapshots by number of bots", "a second, for each bot", "snapshots", THRESHOLD_SNAPSHOTS},
      {"Server tick by number of bots", "ms", "p99 within", THRESHOLD_TICK}};

  if (search->count == 0)
    return;

  CapacitySearch sorted = *search;
  qsort(sorted.steps, (size_t)sorted.count, sizeof *sorted.steps, by_bots);
  double bots[SEARCH_MAX_STEPS];
  double values[COUNT_OF(curves)][SEARCH_MAX_STEPS];
  for (int i = 0; i < sorted.count; i++) {
    bots[i] = sorted.steps[i].bots;
    values[0][i] = sorted.steps[i].latency_p99_ms;
    values[1][i] = sorted.steps[i].snapshots_per_second;
    values[2][i] = sorted.steps[i].tick_p99_ms;
  }

  for (int i = 0; i < COUNT_OF(curves); i++) {
    Plot plot = {.title = curves[i].title,
                 .unit = curves[i].unit,
                 .xs = bots,
                 .count = sorted.count,
                 .x_end = bots[sorted.count - 1],
                 .shaded_until = search->most_passed,
                 .shade_name = "The server holds this many",
                 .lines = {{curves[i].line, values[i]}}};
    show_limit(&plot, trial, curves[i].threshold);
    plot_mark_counts(&plot);
    plot_write(&plot, out);
  }
}
