// The plots of the HTML report.
#pragma once

#include "client/loadtest/search.h"

void report_plot_timeline(const Trial *trial, FILE *out);
// The capacity curve: each trial's figures against its number of bots.
void report_plot_search(const Trial *trial, const CapacitySearch *search, FILE *out);
void report_plot_percentiles(const Trial *trial, FILE *out);
