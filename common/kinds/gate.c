#include "common/kinds/gate.h"

static const Field params[] = {
    SIZE_FIELD(1, Zone, 6, 5, 0.3, "Width, height and thickness."),
    FIELD(2, GateParams, on, .flags = FIELD_NAME | FIELD_LISTENS,
          .help = "The signal that opens it for good."),
    WHILE_FIELD(3, GateParams, held_by,
                "A signal that holds it open. It never comes down on anyone."),
};

static const Field state_fields[] = {
    FIELD(1, GateState, open_tick, ANY_TICK, .flags = FIELD_KEPT),
    FIELD(2, GateState, is_held, .flags = FIELD_KEPT | FIELD_HASHED_IF_SET),
    FIELD(3, GateState, shut_tick, ANY_TICK, .flags = FIELD_KEPT | FIELD_HASHED_IF_SET),
};

static void solids(const Entity *entity, Shapes *shapes) {
  Shape bars = zone_shape(entity);
  bars.flags = SHAPE_SWITCHED | SHAPE_SHEER;
  shapes_add(shapes, bars);
}

static bool present(const void *state, int piece) {
  (void)piece;
  return ((const GateState *)state)->open_tick == 0;
}

static void take_readings(const Entity *entity, const void *state, Moment moment,
                          Readings *readings) {
  (void)entity;
  (void)moment;
  readings_add_number(readings, "open", !present(state, 0));
}

const Kind gate_kind = {
    .category = CATEGORY_SIGNALS,
    .hotbar_slot = 5,
    .awaits_signal = true,
    .help = "Bars that a signal lifts. The slime cannot hold them.",
    .params = FIELD_TABLE(GateParams, params),
    .state = FIELD_TABLE(GateState, state_fields),
    .solids = solids,
    .present = present,
    .reach = zone_reach,
    .read = take_readings,
};
