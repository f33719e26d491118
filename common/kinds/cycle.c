#include "common/kinds/cycle.h"

const Field cycle_state_fields[3] = {
    FIELD(1, CycleState, switched, .flags = FIELD_KEPT),
    FIELD(2, CycleState, origin, RANGE(-4.0 * TICK_MAX, 4.0 * TICK_MAX), .flags = FIELD_KEPT),
    FIELD(3, CycleState, slowed, .flags = FIELD_KEPT),
};

double cycle_seconds(const Cycle *cycle, const CycleState *state) {
  return state->slowed ? 2 * cycle->period : cycle->period;
}

double cycle_degrees(const Cycle *cycle, const CycleState *state, Moment moment) {
  bool running = cycle->running != state->switched;
  double period_ticks = cycle_seconds(cycle, state) * TICKS_PER_SECOND;
  // fmod is exact, so after years of ticks the angle is as precise as on the first.
  double ticks =
      fmod((double)(running ? moment.tick - state->origin : state->origin), period_ticks);
  double degrees = (ticks + (running ? moment.fraction : 0)) / period_ticks * 360 + cycle->phase;
  return degrees - 360 * floor(degrees / 360);
}

void cycle_slow(const Cycle *cycle, CycleState *state, bool slowed, int64_t tick) {
  if (slowed == state->slowed)
    return;
  bool running = cycle->running != state->switched;
  int64_t clock = running ? tick - state->origin : state->origin;
  clock = slowed ? 2 * clock : clock / 2;
  state->origin = running ? tick - clock : clock;
  state->slowed = slowed;
}

void cycle_switch(CycleState *state, int64_t tick) {
  state->switched = !state->switched;
  state->origin = tick - state->origin;
}
