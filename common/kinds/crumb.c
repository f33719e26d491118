#include "common/kinds/crumb.h"

// An older client sees a trigger that does nothing, so these tags are ones that a trigger will
// never have.
static const Field params[] = {
    SENDS_FIELD(64, CrumbParams, signal, "A signal that is on once it has been collected.")};
static const Field state_fields[] = {
    FIELD(64, CrumbState, collect_tick, ANY_TICK, .flags = FIELD_KEPT)};

static Bounds reach(const Entity *entity) {
  return bounds_around(entity->root.at, CRUMB_REACH);
}

static void take_readings(const Entity *entity, const void *state, Moment moment,
                          Readings *readings) {
  (void)entity;
  (void)moment;
  readings_add_number(readings, "collected", ((const CrumbState *)state)->collect_tick != 0);
}

const Kind crumb_kind = {
    .category = CATEGORY_GOALS,
    .help = "Something to collect. The team keeps it through deaths.",
    .params = FIELD_TABLE(CrumbParams, params),
    .state = FIELD_TABLE(CrumbState, state_fields),
    .is_collectible = true,
    .stand_in = KIND_PLACEHOLDER,
    .reach = reach,
    .read = take_readings,
};
