// The clock of a trap that repeats. Its place in the cycle follows from the tick, so a trap costs
// no bytes while it moves: its state changes only when it is switched or slowed.
#pragma once

#include "common/kinds/kind.h"

typedef struct Cycle {
  double period, phase;
  bool running;
  char switched_by[NAME_SIZE];
} Cycle;

// The rows for a params struct whose first member is `cycle`. They take tags 1 to 4.
#define CYCLE_FIELDS(Struct, default_period)                                                       \
  FIELD_AS(1, "period", Struct, cycle.period, .initial = {default_period}, RANGE(0.2, 3600),       \
           .unit = "seconds", .help = "The time for one whole cycle."),                            \
      FIELD_AS(2, "phase", Struct, cycle.phase, ANY_ANGLE,                                         \
               .help = "Where in its cycle it is at tick 0."),                                     \
      FIELD_AS(3, "running", Struct, cycle.running, .initial = {true},                             \
               .help = "Whether it moves at first."),                                              \
      FIELD_AS(4, "switch", Struct, cycle.switched_by, .flags = FIELD_NAME | FIELD_LISTENS,        \
               .help = "A signal that stops it, or starts it again.")

typedef struct CycleState {
  bool switched;  // It has been switched an odd number of times.
  int64_t origin; // While it runs, the tick at which its clock read 0. While it stands, its clock.
  bool slowed;    // To half speed.
} CycleState;

extern const Field cycle_state_fields[3];

double cycle_seconds(const Cycle *cycle, const CycleState *state); // Its period, as it now runs.

// How far round the cycle is, phase included, from 0 up to 360.
double cycle_degrees(const Cycle *cycle, const CycleState *state, Moment moment);

// Stops or starts it, with no jump in its pose.
void cycle_switch(CycleState *state, int64_t tick);
// Halves or restores its speed, with no jump in its pose.
void cycle_slow(const Cycle *cycle, CycleState *state, bool slowed, int64_t tick);
