// Reads a JSON report back. JSON is a kind of YAML, so the levels' reader does the parsing, and an
// error can name its line. Fields that it does not know are ignored.
#pragma once

#include "client/loadtest/trial.h"
#include "common/schema/document.h"

typedef struct SavedReport {
  Document document;
  bool has_run; // The first release's reports have no `run`, and no histograms.
  Trial trial;  // Its counts, verdict and run. saved_report_read_histograms fills in the rest.
  bool is_merged;
  RunDescription *parts; // The runs that it adds up: those it was merged from, or else its own.
  int part_count;
} SavedReport;

// NULL if it is not a report. The source's name must outlive it.
SavedReport *saved_report_parse(Source source, Error *error);
void saved_report_destroy(SavedReport *report);

bool saved_report_read_histograms(SavedReport *report, Error *error);

// `path` is like "histograms.join_ms.counts".
bool saved_report_has_empty_list(const SavedReport *report, const char *path);

// `path` is like "after_ramp.server.tick_ms.p99". The figure is NAN if it is missing, and infinite
// if it is null, since that is how a report writes a figure that is off its scale.
bool saved_report_figure(const SavedReport *report, const char *path, double *figure, Error *error);
