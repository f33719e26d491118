// How a run is going. On a terminal it is one line that is rewritten; in a log, a line now and
// then.
#pragma once

#include "client/loadtest/swarm.h"

typedef struct ProgressLine {
  FILE *out;   // NULL for none.
  int columns; // 0 if it is not a terminal.
  int64_t shown_us;
  bool is_showing;
} ProgressLine;

ProgressLine progress_line_make(FILE *out);
// `swarm->measured` must cover the last second.
void progress_line_show(ProgressLine *line, const Swarm *swarm);
void progress_line_clear(ProgressLine *line);
