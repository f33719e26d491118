#include "common/kinds/power.h"

const Field machine_state_fields[4] = {POWER_STATE_FIELDS(MachineState)};

void power_schedule(const Entity *entity, PowerState *state, int64_t tick) {
  if (state->since > tick)
    return;
  state->was_on = power_is_on(entity, state, (Moment){tick, 0});
  state->since = tick + POWER_DELAY_TICKS;
}

void power_read(const Entity *entity, const void *state, Moment moment, Readings *readings) {
  readings_add_number(readings, "on", power_is_on(entity, state, moment));
}
