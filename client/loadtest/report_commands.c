#include "client/loadtest/report_commands.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "client/loadtest/comparison.h"
#include "client/loadtest/report.h"
#include "common/options/options.h"
#include "common/os/files.h"

#define PROGRAM "dragline-bots"

enum { MOST_MERGED = 200 };

typedef struct Options {
  double tolerance;
  char report[PATH_SIZE];
} Options;

static const Field compare_fields[] = {
    FIELD(1, Options, tolerance, .initial = {USUAL_TOLERANCE_PERCENT}, RANGE(0, 10000),
          .unit = "PERCENT", .help = "How much worse a figure may be."),
};
static const FieldTable compare_table = FIELD_TABLE(Options, compare_fields);

static const Command compare_command = {
    .program = PROGRAM,
    .usage = "Usage: dragline-bots compare BEFORE.json AFTER.json [OPTION...]\n\n"
             "Exits with 1 if any figure of AFTER is worse by more than the tolerance.",
    .table = &compare_table,
    .takes_operands = true,
};

static const Field merge_fields[] = {
    FIELD(1, Options, report, .unit = "FILE.json", .flags = FIELD_PATH,
          .help = "Write the merged report here."),
};
static const FieldTable merge_table = FIELD_TABLE(Options, merge_fields);

static const Command merge_command = {
    .program = PROGRAM,
    .usage = "Usage: dragline-bots merge A.json B.json ... --report FILE.json\n\n"
             "Adds up the reports of bots that ran side by side. Percentiles are of all their "
             "samples.",
    .table = &merge_table,
    .takes_operands = true,
};

static SavedReport *load(const char *path, Error *error) {
  Source source;
  if (!source_read(&source, path, error))
    return NULL;
  SavedReport *report = saved_report_parse((Source){path, source.text, source.size}, error);
  source_release(&source);
  return report;
}

int compare_main(int argc, char **argv) {
  Options options;
  Arguments arguments = options_parse(&compare_command, &options, argc, argv);
  if (arguments.operand_count != 2)
    return program_fail(PROGRAM, EXIT_BAD_INPUT,
                        "compare takes two reports: BEFORE.json AFTER.json");

  Error error;
  int worse_count = 0;
  SavedReport *before = load(arguments.operands[0], &error);
  SavedReport *after = before ? load(arguments.operands[1], &error) : NULL;
  bool is_compared =
      after && reports_compare(before, after, options.tolerance, stdout, &worse_count, &error);
  saved_report_destroy(before);
  saved_report_destroy(after);
  fflush(stdout);

  if (!is_compared)
    return program_fail(PROGRAM, EXIT_BAD_INPUT, "%s", error.text);
  if (worse_count > 0)
    return program_fail(PROGRAM, EXIT_FAILED, "%s is worse in %d figure%s", arguments.operands[1],
                        worse_count, worse_count == 1 ? "" : "s");
  puts("Nothing is worse.");
  return EXIT_DONE;
}

// The runs went on at the same time, so their seconds do not add up.
static void add_alongside(Measurements *into, const Measurements *from) {
  double seconds = real_max(into->seconds, from->seconds);
  measurements_merge(into, from);
  into->seconds = seconds;
}

static void add_trial(Trial *merged, const Trial *part) {
  Counts *counts = &merged->counts;
  counts->bots += part->counts.bots;
  counts->predicting += part->counts.predicting;
  counts->joined += part->counts.joined;
  counts->refused += part->counts.refused;
  counts->dropped += part->counts.dropped;
  counts->finished += part->counts.finished;
  counts->reconnects += part->counts.reconnects;
  counts->churned += part->counts.churned;
  counts->rooms += part->counts.rooms;

  add_alongside(&merged->whole, &part->whole);
  add_alongside(&merged->after_ramp, &part->after_ramp);
  merged->config.swarm.ramp_seconds = real_max(merged->config.swarm.ramp_seconds, part->run.ramp);
  if (merged->passed)
    merged->why_failed = part->why_failed;
  merged->passed &= part->passed;
  merged->valid &= part->valid;
}

static bool have_a_run_in_common(const SavedReport *a, const SavedReport *b) {
  for (int i = 0; i < a->part_count; i++)
    for (int j = 0; j < b->part_count; j++)
      if (fields_equal(&run_description_table, &a->parts[i], &b->parts[j]))
        return true;
  return false;
}

// Two machines may start the same command in the same second, but their totals will differ. A
// merged report does not keep its parts' totals, so there the description has to decide.
static bool overlap(const SavedReport *a, const SavedReport *b) {
  return have_a_run_in_common(a, b) &&
         (a->is_merged || b->is_merged ||
          fields_equal(&measurements_totals_table, &a->trial.whole, &b->trial.whole));
}

static bool load_all(const Arguments *arguments, SavedReport **reports, Error *error) {
  for (int i = 0; i < arguments->operand_count; i++) {
    reports[i] = load(arguments->operands[i], error);
    if (!reports[i] || !saved_report_read_histograms(reports[i], error))
      return false;
    for (int earlier = 0; earlier < i; earlier++)
      if (overlap(reports[earlier], reports[i]))
        return error_set(error, "%s and %s hold the same run, which would be counted twice",
                         arguments->operands[earlier], arguments->operands[i]);
  }
  return true;
}

static void add_up(Trial *merged, SavedReport *const *reports, int count) {
  merged->passed = merged->valid = true;
  for (int i = 0; i < count; i++)
    add_trial(merged, &reports[i]->trial);
  merged->run = reports[0]->trial.run;
  merged->run.bots = merged->counts.bots;
  merged->run.predict = merged->counts.predicting;
  merged->run.ramp = merged->config.swarm.ramp_seconds;
}

static bool save_merged(const char *path, const Trial *merged, SavedReport *const *reports,
                        int count, Error *error) {
  int run_count = 0;
  for (int i = 0; i < count; i++)
    run_count += reports[i]->part_count;
  RunDescription *runs = memory_alloc((size_t)run_count, sizeof *runs);
  RunDescription *next = runs;
  for (int i = 0; i < count; i++)
    for (int part = 0; part < reports[i]->part_count; part++)
      *next++ = reports[i]->parts[part];

  FILE *file = fopen(path, "w");
  bool is_written = file && report_write_merged_json(merged, runs, run_count, file);
  bool is_saved = (file && fclose(file) == 0 && is_written) ||
                  error_set(error, "cannot write %s: %s", path, strerror(errno));
  free(runs);
  return is_saved;
}

static void print_differences(SavedReport *const *reports, int count) {
  const RunDescription *first = &reports[0]->trial.run;
  for (int i = 1; i < count; i++) {
    if (!fields_equal(&run_description_table, first, &reports[i]->trial.run))
      printf("The runs of report 1 and report %d:\n", i + 1);
    run_descriptions_print_differences(first, &reports[i]->trial.run, stdout);
  }
}

int merge_main(int argc, char **argv) {
  Options options;
  Arguments arguments = options_parse(&merge_command, &options, argc, argv);
  int count = arguments.operand_count;
  if (count < 1)
    return program_fail(PROGRAM, EXIT_BAD_INPUT,
                        "merge needs reports to add up: A.json B.json ... --report FILE.json");
  if (count > MOST_MERGED)
    return program_fail(PROGRAM, EXIT_BAD_INPUT, "merge takes up to %d reports, not %d",
                        MOST_MERGED, count);
  if (!options.report[0])
    return program_fail(PROGRAM, EXIT_BAD_INPUT, "merge needs --report FILE.json for the result");

  Error error;
  SavedReport *reports[MOST_MERGED] = {0};
  Trial *merged = memory_alloc(1, sizeof *merged);
  bool is_merged = load_all(&arguments, reports, &error);
  if (is_merged) {
    add_up(merged, reports, count);
    is_merged = save_merged(options.report, merged, reports, count, &error);
  }
  if (is_merged) {
    print_differences(reports, count);
    report_print(merged, NULL, stdout);
  }
  for (int i = 0; i < count; i++)
    saved_report_destroy(reports[i]);
  trial_destroy(merged);
  return is_merged ? EXIT_DONE : program_fail(PROGRAM, EXIT_BAD_INPUT, "%s", error.text);
}
