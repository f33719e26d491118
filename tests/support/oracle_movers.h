// Random play among sliding and spinning movers, judged by geometry that shares nothing with the
// solver. It takes the movers' shapes from their kind, and measures true distances to them.
#pragma once

#include "tests/support/clutter.h"

typedef struct MoverReport {
  long ticks, wrapped, hanging, slips;
  long spans_in_movers, spans_in_terrain, tunnels, wraps_in_air, not_numbers, bodies_in_terrain;
  long throws, stretches;
  double worst_gain, worst_stretch;
} MoverReport;

void movers_judge_episode(MoverReport *report, uint64_t seed, int ticks);
long mover_report_faults(const MoverReport *report);
void mover_report_print(const MoverReport *report);

// Whether a box has passed through the rope between two ticks.
bool rod_has_tunnelled(const Shape *rod_before, const Shape *rod, const Path *before,
                       const Path *after);
