// The plots of the HTML report.
#pragma once

#include "client/loadtest/trial.h"

void report_plot_timeline(const Trial *trial, FILE *out);
void report_plot_percentiles(const Trial *trial, FILE *out);
