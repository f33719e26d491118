#include "common/kinds/cycle.h"

const Field cycle_state_fields[2] = {
    FIELD(1, CycleState, switched, .flags = FIELD_KEPT),
    FIELD(2, CycleState, origin, ANY_TICK, .flags = FIELD_KEPT),
};

double cycle_degrees(const Cycle *cycle, const CycleState *state, Moment moment) {
  bool running = cycle->running != state->switched;
  double period_ticks = cycle->period * TICKS_PER_SECOND;
  // fmod is exact, so after years of ticks the angle is as precise as on the first.
  double ticks =
      fmod((double)(running ? moment.tick - state->origin : state->origin), period_ticks);
  double degrees = (ticks + (running ? moment.fraction : 0)) / period_ticks * 360 + cycle->phase;
  return degrees - 360 * floor(degrees / 360);
}

void cycle_switch(CycleState *state, int64_t tick) {
  state->switched = !state->switched;
  state->origin = tick - state->origin;
}
