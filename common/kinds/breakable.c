#include "common/kinds/breakable.h"

static const Field params[] = {
    SIZE_FIELD(1, Zone, 6, 4, 0.2, "Width, height and thickness."),
    FIELD(2, BreakableParams, signal, .flags = FIELD_NAME | FIELD_EMITS,
          .help = "A signal to send when it breaks."),
};

static const Field state_fields[] = {
    FIELD(1, BreakableState, break_tick, ANY_TICK, .flags = FIELD_KEPT)};

static void solids(const Entity *entity, Shapes *shapes) {
  Shape pane = zone_shape(entity);
  pane.flags = SHAPE_SWITCHED;
  shapes_add(shapes, pane);
}

static bool present(const void *state, int piece) {
  (void)piece;
  return ((const BreakableState *)state)->break_tick == 0;
}

static void take_readings(const Entity *entity, const void *state, Moment moment,
                          Readings *readings) {
  (void)entity;
  (void)moment;
  readings_add_number(readings, "broken", !present(state, 0));
}

const Kind breakable_kind = {
    .category = CATEGORY_MOVING,
    .help = "A window pane. Only a ball breaks it.",
    .params = FIELD_TABLE(BreakableParams, params),
    .state = FIELD_TABLE(BreakableState, state_fields),
    .solids = solids,
    .present = present,
    .read = take_readings,
};
