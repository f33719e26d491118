#include "common/kinds/logic.h"

static const char *const rules[] = {"all", "any", "not", "toggle", "count", "delay", "timer", NULL};

#define INPUT_FIELD(tag, name, place, help_)                                                       \
  FIELD_AS(tag, name, LogicParams, inputs[place],                                                  \
           .flags = FIELD_NAME | FIELD_LISTENS | FIELD_FOLLOWS, .help = (help_))

static const Field params[] = {
    FIELD(1, LogicParams, rule, .choices = rules,
          .help = "It is on while `all`, `any` or (`not`) none of its inputs are. Each input that "
                  "is sent flips a `toggle`, adds one to a `count`, and starts a `timer` again. A "
                  "`delay` is `any`, but `seconds` late."),
    INPUT_FIELD(2, "input", 0, "A signal."),
    INPUT_FIELD(3, "input2", 1, "Another."),
    INPUT_FIELD(4, "input3", 2, "Another."),
    INPUT_FIELD(5, "input4", 3, "Another."),
    FIELD(6, LogicParams, reset, .flags = FIELD_NAME | FIELD_LISTENS,
          .help = "A signal that turns a toggle, a count or a timer off, and back to its start."),
    SENDS_FIELD(7, LogicParams, signal, "Its output."),
    FIELD(8, LogicParams, count, .initial = {2}, RANGE(1, 1000),
          .help = "How many turn a count on."),
    FIELD(9, LogicParams, seconds, .initial = {3}, RANGE(0.05, 3600), .unit = "seconds",
          .help = "How late a delay is, or how long a timer stays on."),
    FIELD(10, LogicParams, visible, .sample = "true", .initial = {false},
          .help = "Whether players see it, as a dial that shows how near it is to changing."),
};

// A checkpoint keeps all of it, as it keeps the triggers that have fired.
static const Field state_fields[] = {
    FIELD(1, LogicState, is_on, .flags = FIELD_KEPT),
    FIELD(2, LogicState, counted, RANGE(0, 1000), .flags = FIELD_KEPT),
    FIELD(3, LogicState, input_was_on, .flags = FIELD_KEPT),
    FIELD(4, LogicState, on_tick, ANY_TICK, .flags = FIELD_KEPT),
    FIELD(5, LogicState, off_tick, ANY_TICK, .flags = FIELD_KEPT),
};

static bool relays(const Entity *entity) {
  return ((const LogicParams *)entity->params)->rule != LOGIC_DELAY;
}

static Bounds reach(const Entity *entity) {
  return bounds_around(entity->root.at, 0.9);
}

static void take_readings(const Entity *entity, const void *state, Moment moment,
                          Readings *readings) {
  (void)entity;
  (void)moment;
  const LogicState *logic = state;
  readings_add_number(readings, "on", logic->is_on);
  readings_add_number(readings, "count", logic->counted);
}

const Kind logic_kind = {
    .category = CATEGORY_SIGNALS,
    .only_signals = true,
    .help = "Makes one signal out of others. A loop of logic must go through a delay.",
    .params = FIELD_TABLE(LogicParams, params),
    .state = FIELD_TABLE(LogicState, state_fields),
    .needs = kind_needs_rope_tools,
    .relays = relays,
    .reach = reach,
    .read = take_readings,
};
