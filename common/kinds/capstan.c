#include "common/kinds/capstan.h"

static const Field params[] = {
    FIELD(1, CapstanParams, radius, .flags = FIELD_EXTENT, .initial = {0.45}, RANGE(0.15, 2),
          .unit = "units", .help = "Half its width."),
    FIELD(2, CapstanParams, height, .flags = FIELD_EXTENT, .initial = {2}, RANGE(0.5, 20),
          .unit = "units", .help = "From its foot."),
    FIELD(3, CapstanParams, turns, .initial = {2}, RANGE(0.25, 100),
          .help = "How many wind it fully."),
    FIELD(4, CapstanParams, turn_time, .initial = {1}, RANGE(0.2, 20), .unit = "seconds",
          .help = "Of pulling, for each turn."),
    FIELD(5, CapstanParams, unwind_time, RANGE(0, 600), .unit = "seconds",
          .help = "If given, it runs back down in this time once it is let go, like an egg timer."),
    SENDS_FIELD(6, CapstanParams, signal,
                "A signal that is on from when it is fully wound until it has run down."),
    SENDS_FIELD(7, CapstanParams, turning,
                "A signal that is on while the rope turns it. A mover with this as its `while` is "
                "driven by it."),
};

static const Field state_fields[] = {
    FIELD(1, CapstanState, wound, RANGE(0, 101), .flags = FIELD_KEPT),
    FIELD(2, CapstanState, pulled_tick, ANY_TICK, .flags = FIELD_KEPT),
    FIELD(3, CapstanState, is_turning, .flags = FIELD_KEPT),
    FIELD(4, CapstanState, is_done, .flags = FIELD_KEPT),
};

static void solids(const Entity *entity, Shapes *shapes) {
  const CapstanParams *capstan = entity->params;
  Shape post =
      shape_cylinder(transform_shifted(&entity->transform, (Vec3){0, capstan->height / 2, 0}),
                     capstan->radius, capstan->height);
  post.flags = SHAPE_WORKED;
  shapes_add(shapes, post);
}

static Bounds reach(const Entity *entity) {
  return bounds_around(entity->root.at, 0.5);
}

static void take_readings(const Entity *entity, const void *state, Moment moment,
                          Readings *readings) {
  (void)entity;
  (void)moment;
  const CapstanState *capstan = state;
  readings_add_number(readings, "done", capstan->is_done);
  readings_add_number(readings, "turns", capstan->wound);
}

const Kind capstan_kind = {
    .category = CATEGORY_MOVING,
    .help = "A post that turns while a tight rope that goes a quarter of the way round it, or "
            "more, is pulled. `at` is its foot.",
    .params = FIELD_TABLE(CapstanParams, params),
    .state = FIELD_TABLE(CapstanState, state_fields),
    .needs = kind_needs_rope_tools,
    .solids = solids,
    .reach = reach,
    .read = take_readings,
};
