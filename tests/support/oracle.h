// Judges a rope by geometry that shares nothing with the solver: no hulls, no clipping, no tree.
// It measures true distances to the shapes, counts crossings of gates, and shortens paths blindly.
#pragma once

#include "tests/support/clutter.h"

typedef struct OracleReport {
  long ticks, wrapped, launches;
  long spans_in_solids, tunnels, wraps_in_air, not_numbers, unasked_launches, bodies_in_solids,
      loose_ends;
  long snag_samples, snags;
  long bad_decodes, oversized;
  int max_wraps;
  double worst_excess; // The most by which a wiggled rope was longer than it need be.
} OracleReport;

// Plays one seeded episode, and adds what it finds. Every `snag_interval` ticks it looks for a
// snag.
void oracle_judge_episode(OracleReport *verdict, Scene scene, int seat_count, uint64_t seed,
                          int ticks, int snag_interval);

long oracle_report_faults(const OracleReport *verdict); // Of the kinds that must never happen.
void oracle_report_print(const OracleReport *verdict, const char *name);

// The distance from a point to a shape; 0 inside it.
double oracle_distance(const Shape *shape, Vec3 point);

bool oracle_line_touches_shape(const Shape *shape, Vec3 from, Vec3 to, double margin);

// Whether the line comes within `margin` of any solid that is always there.
bool oracle_line_touches(const Level *level, Vec3 from, Vec3 to, double margin);

bool oracle_has_tunnelled(const Clutter *clutter, const Path *before, const Path *after);

// How much shorter blind nudging can make the path, beyond what the solids' skin explains.
double oracle_excess_length(const Level *level, const Path *path);
