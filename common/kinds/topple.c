#include "common/kinds/topple.h"

#include "common/kinds/palette.h"

enum { STANDING, FALLEN }; // Its two solids.

static const Field params[] = {
    FIELD(1, ToppleParams, size, .flags = FIELD_EXTENT, .initial = {2.4, 16, 0.2}, RANGE(0.05, 100),
          .unit = "units", .help = "Width, length and thickness."),
    FIELD(2, ToppleParams, lean, .initial = {-4}, RANGE(-60, 60), .unit = "degrees",
          .help = "Its tilt toward +z while it stands."),
    FIELD(3, ToppleParams, fallen, .initial = {90}, RANGE(30, 150), .unit = "degrees",
          .help = "Its tilt once it is down; 90 is level."),
    FIELD(4, ToppleParams, seconds, .initial = {1.8}, RANGE(0.3, 20), .unit = "seconds",
          .help = "How long it falls."),
    FIELD(5, ToppleParams, on, .flags = FIELD_NAME | FIELD_LISTENS,
          .help = "The signal that tips it."),
    FIELD(6, ToppleParams, signal, .flags = FIELD_NAME | FIELD_EMITS,
          .help = "A signal to send when it lands."),
    FIELD(7, ToppleParams, color, .initial = {COLOR_RED}, .choices = color_names,
          .help = "Its colour."),
};

static const Field state_fields[] = {
    FIELD(1, ToppleState, fall_tick, ANY_TICK, .flags = FIELD_KEPT),
    FIELD(2, ToppleState, down, .flags = FIELD_KEPT),
};

static Shape tilted(const Entity *entity, double degrees) {
  const ToppleParams *topple = entity->params;
  Transform foot =
      transform_compose(&entity->transform, transform_rotated(VEC_ZERO, (Vec3){degrees, 0, 0}));
  return shape_box(transform_shifted(&foot, (Vec3){0, topple->size.y / 2, -topple->size.z / 2}),
                   topple->size);
}

Shape topple_shape(const Entity *entity, const ToppleState *state, Moment moment) {
  const ToppleParams *topple = entity->params;
  double share =
      state->fall_tick
          ? real_clamp(moment_seconds_since(moment, state->fall_tick) / topple->seconds, 0, 1)
          : 0;
  return tilted(entity, topple->lean + (topple->fallen - topple->lean) * share * share * share);
}

// At rest it is terrain, which the rope wraps. Only while it falls is it a moving part.
static void solids(const Entity *entity, Shapes *shapes) {
  const ToppleParams *topple = entity->params;
  shapes_add(shapes, tilted(entity, topple->lean));
  shapes_add(shapes, tilted(entity, topple->fallen));
  shapes->at[STANDING].flags = shapes->at[FALLEN].flags = SHAPE_SWITCHED;
}

static bool present(const void *state, int piece) {
  const ToppleState *topple = state;
  return piece == STANDING ? topple->fall_tick == 0 : topple->down;
}

static void outline(const Entity *entity, const void *state, Moment moment, Shapes *shapes) {
  if (!present(state, STANDING) && !present(state, FALLEN))
    shapes_add(shapes, topple_shape(entity, state, moment));
}

static Bounds reach(const Entity *entity) {
  const ToppleParams *topple = entity->params;
  double across = 2 * (topple->size.y + topple->size.z);
  Shape swept = shape_box(entity->transform, (Vec3){topple->size.x, across, across});
  return shape_bounds(&swept);
}

static void take_readings(const Entity *entity, const void *state, Moment moment,
                          Readings *readings) {
  (void)entity;
  (void)moment;
  readings_add_number(readings, "down", present(state, FALLEN));
}

const Kind topple_kind = {
    .help = "Skis that a signal tips over toward +z, into a bridge. `at` is their foot.",
    .params = FIELD_TABLE(ToppleParams, params),
    .state = FIELD_TABLE(ToppleState, state_fields),
    .solids = solids,
    .present = present,
    .outline = outline,
    .reach = reach,
    .read = take_readings,
};
