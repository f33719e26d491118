// Whether one load test's figures are worse than another's, by more than noise.
#pragma once

#include "client/loadtest/saved_report.h"

enum { USUAL_TOLERANCE_PERCENT = 10 };

// Prints a table, and counts the figures that are worse. False if a figure is not a number.
bool reports_compare(const SavedReport *before, const SavedReport *after, double tolerance_percent,
                     FILE *out, int *worse_count, Error *error);
