// Line plots as inline SVG, with their captions. The page's style gives the colours.
#pragma once

#include <stdbool.h>
#include <stdio.h>

enum { PLOT_MAX_LINES = 3, PLOT_MAX_MARKS = 12 };

typedef struct PlotLine {
  const char *name;
  const double *ys; // One for each x. A NAN leaves a gap, and infinity runs along the top.
} PlotLine;

typedef struct PlotMark {
  double x;
  char label[16];
} PlotMark;

typedef struct Plot {
  const char *title, *unit;
  const double *xs;
  int count;
  double x_end; // The axis runs from 0 to here.
  PlotMark marks[PLOT_MAX_MARKS];
  int mark_count;
  PlotLine lines[PLOT_MAX_LINES]; // Those after the last have no name.
  double shaded_until;            // The plot is shaded from 0 to this x; 0 for none.
  const char *shade_name;         // The shade's tooltip.
  double limit;                   // A y to draw a dashed line at; 0 for none.
  const char *limit_name;
  bool limit_is_least; // The lines should be above it, so its name goes below.
  double ceiling;      // Higher values run along the top, so that they flatten nothing; 0 for none.
} Plot;

// Marks the x axis as a time in seconds.
void plot_mark_times(Plot *plot);
void plot_mark_counts(Plot *plot); // Or as whole numbers.
// Writes nothing if it has no values at all.
void plot_write(const Plot *plot, FILE *out);
