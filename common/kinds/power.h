// Whether a machine is on. A signal can switch it, or hold it on. A change takes effect a moment
// after its signal, so that it reaches every client before they have to predict it.
#pragma once

#include "common/kinds/kind.h"

enum { POWER_DELAY_TICKS = 15 };

// A machine's params start with this...
typedef struct Power {
  bool running;
  char switched_by[NAME_SIZE], held_by[NAME_SIZE];
} Power;

// These take tags 1 to 3.
#define POWER_FIELDS(Struct)                                                                       \
  FIELD_AS(1, "running", Struct, power.running, .initial = {true},                                 \
           .help = "Whether it is on at first."),                                                  \
      FIELD_AS(2, "switch", Struct, power.switched_by, .flags = FIELD_NAME | FIELD_LISTENS,        \
               .help = "A signal that stops it, or starts it again."),                             \
      WHILE_FIELD(3, Struct, power.held_by, "If given, it runs only while this signal is on.")

// ...and its state with this.
typedef struct PowerState {
  bool switched; // An odd number of times.
  bool is_held;  // Its `while` signal is on.
  int64_t since; // When those two take effect...
  bool was_on;   // ...and whether it is on until then.
} PowerState;

// These take tags 1 to 4.
#define POWER_STATE_FIELDS(Struct)                                                                 \
  FIELD(1, Struct, power.switched, .flags = FIELD_KEPT),                                           \
      FIELD(2, Struct, power.is_held, .flags = FIELD_KEPT),                                        \
      FIELD(3, Struct, power.since, ANY_TICK, .flags = FIELD_KEPT),                                \
      FIELD(4, Struct, power.was_on, .flags = FIELD_KEPT)

// The state of a machine that has no other.
typedef struct MachineState {
  PowerState power;
} MachineState;

extern const Field machine_state_fields[4];

static inline bool power_is_on(const Entity *entity, const void *state, Moment moment) {
  const Power *power = entity->params;
  const PowerState *now = state;
  if (moment.tick < now->since)
    return now->was_on;
  return power->running != now->switched && (now->is_held || !power->held_by[0]);
}

// Call this before a change that is made at `tick`. It joins any change that is already on its way.
void power_schedule(const Entity *entity, PowerState *state, int64_t tick);

void power_read(const Entity *entity, const void *state, Moment moment, Readings *readings);
