// What a trial found, for people and for scripts. `search` is NULL unless the trial was its answer.
#pragma once

#include <stdio.h>

#include "client/loadtest/search.h"

void report_print(const Trial *trial, const CapacitySearch *search, FILE *out);
bool report_write_json(const Trial *trial, const CapacitySearch *search, FILE *out);
// One page that needs no script, and no other file.
bool report_write_html(const Trial *trial, const CapacitySearch *search, FILE *out);
// JUnit XML, for a CI system: one case for the run as a whole, and one for each threshold.
bool report_write_junit(const Trial *trial, const CapacitySearch *search, FILE *out);

// The JSON report of several runs together. `runs` says what each was.
bool report_write_merged_json(const Trial *merged, const RunDescription *runs, int count,
                              FILE *out);
