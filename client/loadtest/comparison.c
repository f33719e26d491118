#include "client/loadtest/comparison.h"

#include "client/loadtest/numbers.h"

enum { NAME_WIDTH = 44 };

typedef struct Figure {
  const char *path;
  double noise; // A change no larger than this is never worse, however small the figure.
  bool is_more_better;
  bool needs_prediction;
  bool has_scale; // Its null means "off the scale". Other figures' nulls mean "not measured".
  // A report gives a figure even if it had nothing to measure. These tell when that was so.
  const char *histogram; // This one is empty.
  const char *basis;     // This other figure is 0 or null.
} Figure;

// Latency moves in whole ticks, so one tick is noise.
static const Figure FIGURES[] = {
    {"input_latency_ms.p50", .noise = 17, .basis = "input_latency_ms.max"},
    {"input_latency_ms.p95", .noise = 17, .basis = "input_latency_ms.max"},
    {"input_latency_ms.p99", .noise = 17, .basis = "input_latency_ms.max"},
    {"late_inputs_percent", .noise = 1},
    {"correction.p99", .noise = 0.05, .histogram = "correction", .needs_prediction = true},
    {"join_ms.p99", .noise = 100, .histogram = "join_ms"},
    {"snapshots_per_second", .is_more_better = true, .basis = "totals.bot_seconds"},
    {"bytes_down_per_second", .noise = 50, .basis = "totals.bot_seconds"},
    {"bytes_up_per_second", .noise = 50, .basis = "totals.bot_seconds"},
    {"server.tick_ms.p99", .noise = 2, .has_scale = true, .basis = "server.tick_ms.mean"},
    {"server.cpu_us_per_player_second", .noise = 10},
    {"server.memory_megabytes", .noise = 2},
};

static const Figure COUNTS[] = {
    {"refused", .noise = 0},
    {"dropped", .noise = 0},
    {"reconnects", .noise = 0},
    {"finished", .is_more_better = true},
};

typedef struct Comparison {
  const SavedReport *reports[2];
  double tolerance; // A fraction.
  FILE *out;
  int worse_count;
} Comparison;

static bool was_measured(const SavedReport *report, const char *prefix, const Figure *figure) {
  const Counts *counts = &report->trial.counts;
  if (((figure->histogram || figure->basis) && counts->joined == 0) ||
      (figure->needs_prediction && counts->predicting == 0))
    return false;

  char path[PATH_SIZE];
  if (figure->histogram) {
    text_format(path, sizeof path, "%shistograms.%s.counts", prefix, figure->histogram);
    return !saved_report_has_empty_list(report, path);
  }
  double basis = NAN; // It stays so for a report from version 0.1.0, which has no totals.
  if (figure->basis) {
    text_format(path, sizeof path, "%s%s", prefix, figure->basis);
    saved_report_figure(report, path, &basis, &(Error){0});
  }
  return basis != 0 && !isinf(basis);
}

static bool compare_figure(Comparison *comparison, const char *prefix, const Figure *figure,
                           Error *error) {
  char path[PATH_SIZE];
  text_format(path, sizeof path, "%s%s", prefix, figure->path);
  double values[2];
  for (int i = 0; i < 2; i++) {
    if (!saved_report_figure(comparison->reports[i], path, &values[i], error))
      return false;
    if ((isinf(values[i]) && !figure->has_scale) ||
        !was_measured(comparison->reports[i], prefix, figure))
      values[i] = NAN;
  }
  if (isnan(values[0]) && isnan(values[1]))
    return true;

  double allowed = real_max(figure->noise, values[0] * comparison->tolerance);
  double loss = figure->is_more_better ? values[0] - values[1] : values[1] - values[0];
  const char *verdict = "";
  if (isnan(values[0]) || isnan(values[1]))
    verdict = "  not in both";
  else if (loss > allowed)
    verdict = "  WORSE";
  else if (-loss > allowed)
    verdict = "  better";
  comparison->worse_count += loss > allowed;
  fprintf(comparison->out, "%-*s %9s %9s %9s%s\n", NAME_WIDTH, path, number_of(values[0]).text,
          number_of(values[1]).text, number_of(allowed).text, verdict);
  return true;
}

static bool compare_all(Comparison *comparison, const char *prefix, const Figure *figures,
                        int count, Error *error) {
  for (int i = 0; i < count; i++)
    if (!compare_figure(comparison, prefix, &figures[i], error))
      return false;
  return true;
}

static void print_caveats(const SavedReport *before, const SavedReport *after, FILE *out) {
  if (before->has_run && after->has_run) {
    fputs("The runs:\n", out);
    run_descriptions_print_differences(&before->trial.run, &after->trial.run, out);
    if (fields_equal(&run_description_table, &before->trial.run, &after->trial.run))
      fputs("  are the same\n", out);
  } else {
    fputs("A report does not say what was run, so the runs may differ.\n", out);
  }
  if (!before->trial.valid || !after->trial.valid)
    fputs("In a run the bots themselves fell behind, so its figures are not the server's.\n", out);
}

bool reports_compare(const SavedReport *before, const SavedReport *after, double tolerance_percent,
                     FILE *out, int *worse_count, Error *error) {
  Comparison comparison = {{before, after}, tolerance_percent / 100, out, 0};
  print_caveats(before, after, out);
  fprintf(out, "\nThe tolerance is %g%%, or a figure's usual noise if that is more.\n",
          tolerance_percent);
  fprintf(out, "%-*s %9s %9s %9s\n", NAME_WIDTH, "", "before", "after", "tolerance");

  bool both_ramp = node_find(before->document.root, "after_ramp") &&
                   node_find(after->document.root, "after_ramp");
  if (!compare_all(&comparison, "", COUNTS, COUNT_OF(COUNTS), error) ||
      !compare_all(&comparison, "", FIGURES, COUNT_OF(FIGURES), error) ||
      (both_ramp && !compare_all(&comparison, "after_ramp.", FIGURES, COUNT_OF(FIGURES), error)))
    return false;

  if (before->trial.passed && !after->trial.passed) {
    fprintf(out, "WORSE: the later run failed: %s\n", after->trial.why_failed.text);
    comparison.worse_count++;
  }
  *worse_count = comparison.worse_count;
  return true;
}
