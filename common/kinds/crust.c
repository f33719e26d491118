#include "common/kinds/crust.h"

static const Field params[] = {
    SIZE_FIELD(1, Zone, 4, 0.5, 4, "Its whole extent."),
    FIELD(2, CrustParams, signal, .flags = FIELD_NAME | FIELD_EMITS,
          .help = "A signal to send when it breaks."),
};

static const Field state_fields[] = {
    FIELD(1, CrustState, break_tick, ANY_TICK, .flags = FIELD_KEPT)};

static void solids(const Entity *entity, Shapes *shapes) {
  Shape slab = zone_shape(entity);
  slab.flags = SHAPE_SWITCHED;
  shapes_add(shapes, slab);
}

static bool present(const void *state, int piece) {
  (void)piece;
  return ((const CrustState *)state)->break_tick == 0;
}

static void take_readings(const Entity *entity, const void *state, Moment moment,
                          Readings *readings) {
  (void)entity;
  (void)moment;
  readings_add_number(readings, "broken", !present(state, 0));
}

const Kind crust_kind = {
    .category = CATEGORY_MOVING,
    .help = "A cracked floor. Only the slime's slam breaks it.",
    .params = FIELD_TABLE(CrustParams, params),
    .state = FIELD_TABLE(CrustState, state_fields),
    .solids = solids,
    .present = present,
    .read = take_readings,
};
