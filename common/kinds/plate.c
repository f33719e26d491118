#include "common/kinds/plate.h"

static const Field params[] = {
    SIZE_FIELD(1, Zone, 2, 0.2, 2,
               "The space in which weight counts. The plate lies at its bottom."),
    FIELD(2, PlateParams, weight, .initial = {0.1}, RANGE(0.01, 1000),
          .help = "The least that presses it. The moth weighs 0.4, the slime 0.8, the spider 1 and "
                  "the pill bug 2.5. Marbles and roaches count too."),
    SENDS_FIELD(3, PlateParams, signal, "A signal that is on while it is pressed."),
    FIELD(4, PlateParams, linger, .initial = {0.2}, RANGE(0, 600), .unit = "seconds",
          .help = "How long it stays down after the weight has gone."),
};

static const Field state_fields[] = {
    FIELD(1, PlateState, load, RANGE(0, 10000)),
    FIELD(2, PlateState, is_pressed, .initial = {false}),
    FIELD(3, PlateState, release_tick, ANY_TICK),
};

static void take_readings(const Entity *entity, const void *state, Moment moment,
                          Readings *readings) {
  (void)entity;
  (void)moment;
  const PlateState *plate = state;
  readings_add_number(readings, "on", plate->is_pressed);
  readings_add_number(readings, "load", plate->load);
}

const Kind plate_kind = {
    .category = CATEGORY_SIGNALS,
    .hotbar_slot = 4,
    .only_signals = true,
    .help = "Holds a signal on for as long as enough weight is on it. It is not solid, so lay it "
            "on a floor.",
    .params = FIELD_TABLE(PlateParams, params),
    .state = FIELD_TABLE(PlateState, state_fields),
    .needs = kind_needs_rope_tools,
    .reach = zone_reach,
    .read = take_readings,
};
